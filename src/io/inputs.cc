#include "io/inputs.h"

namespace arcwise {

void Inputs::Check() const {
  CheckEncoding(encoding);
  for (const std::string& path : paths) CheckReadable(path);
}

std::string_view Inputs::Peek() {
  Check();
  if (!peeked || !*peeked) peeked = std::make_shared<std::unique_ptr<TextInput>>(Open(0));
  return (*peeked)->Peek();
}

std::unique_ptr<TextInput> Inputs::Open(size_t index) const {
  if (index == 0 && peeked && *peeked) return std::move(*peeked);
  return std::make_unique<TextInput>(paths[index], encoding);
}

}  // namespace arcwise
