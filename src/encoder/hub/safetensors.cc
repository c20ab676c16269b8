#include "encoder/hub/safetensors.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "encoder/hub/json_file.h"
#include "nn/stored_matrix.h"

namespace arcwise::nn {

Safetensors::Safetensors(std::string path) : path_(std::move(path)) {
  constexpr uint64_t kLongestHeader = 100'000'000;  // As in the format's own library.
  CheckReadable(path_);
  file_.open(path_, std::ios::binary | std::ios::ate);
  const uint64_t size = file_.tellg();
  uint64_t length = 0;
  file_.seekg(0).read(reinterpret_cast<char*>(&length), sizeof length);
  if (!file_ || length > std::min(kLongestHeader, size - sizeof length))
    FailDamaged("found no safetensors header");
  data_start_ = sizeof length + length;
  std::string header(length, '\0');
  file_.read(header.data(), std::ssize(header));

  BlamingJsonFile(path_, [&] {
    const auto json = nlohmann::json::parse(header);
    uint64_t total = 0;
    for (const auto& [name, entry] : json.items()) {
      if (name == "__metadata__") continue;
      const auto whole = [](const nlohmann::json& number) {
        return number.get_ref<const uint64_t&>();
      };
      Tensor tensor = {entry.at("dtype"),
                       {},
                       whole(entry.at("data_offsets").at(0)),
                       whole(entry.at("data_offsets").at(1))};
      for (const nlohmann::json& extent : entry.at("shape")) tensor.shape.push_back(whole(extent));
      if (tensor.start > tensor.end || tensor.end > size - data_start_)
        FailDamaged(Concat("it ends after ", size, " bytes"));
      total += tensor.end - tensor.start;
      if (total > size) FailDamaged("its tensors overlap");
      tensors_.emplace(name, std::move(tensor));
    }
  });
}

Matrix Safetensors::Read(const std::string& name, int rows, int columns) {
  if (!Has(name)) Fail(path_, ": found no tensor ", name, ", which config.json implies");
  const Tensor& tensor = tensors_.at(name);
  std::vector<uint64_t> shape(columns == 1 ? 1 : 2, columns);
  shape[0] = rows;
  if (tensor.shape != shape)
    Fail(path_, ": the tensor ", name, " is not of ", rows, " x ", columns,
         ", as config.json implies");
  const bool is_whole = tensor.type == "F32";
  if (!is_whole && tensor.type != "F16" && tensor.type != "BF16")
    Fail(path_, ": found numbers of the type ", Quote(tensor.type), ", expected F32, F16 or BF16");
  const auto bytes = static_cast<std::streamsize>(tensor.end - tensor.start);
  if (bytes != int64_t{rows} * columns * (is_whole ? 4 : 2))
    FailDamaged(Concat(name, " has the wrong size"));

  Matrix values(rows, columns);
  std::vector<uint16_t> halves(is_whole ? 0 : values.size());
  file_.seekg(static_cast<std::streamoff>(data_start_ + tensor.start));
  file_.read(
      is_whole ? reinterpret_cast<char*>(values[0].data()) : reinterpret_cast<char*>(halves.data()),
      bytes);
  std::ranges::transform(halves, values.values().begin(),
                         [is_brain = tensor.type == "BF16"](uint16_t bits) {
                           return is_brain ? std::bit_cast<float>(uint32_t{bits} << 16)
                                           : static_cast<float>(std::bit_cast<_Float16>(bits));
                         });
  if (!file_ || !StoredMatrix::AreReasonable(values.values()))
    FailDamaged(Concat(name, " has numbers that are no weights"));
  return values;
}

void Safetensors::FailDamaged(std::string_view cause) const {
  Fail(path_, ": the file is damaged: ", cause, "; download it again");
}

}  // namespace arcwise::nn
