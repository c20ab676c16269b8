#include "base/printable.h"

#include <unicode/uchar.h>

#include "base/unicode.h"

namespace arcwise {
namespace {

bool IsPrintable(UChar32 character) {
  if (!U_IS_UNICODE_CHAR(character)) return false;
  if ((U_GET_GC_MASK(character) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0) return false;
  return u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL) == 0;
}

}  // namespace

std::string Printable(std::string_view text) {
  std::string printable;
  for (size_t start = 0, end = 0; start < text.size(); start = end) {
    const bool is_kept = IsPrintable(ReadCharacter(text, end));
    printable += is_kept ? text.substr(start, end - start) : " ";
  }
  return printable;
}

}  // namespace arcwise
