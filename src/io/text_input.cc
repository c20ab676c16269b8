#include "io/text_input.h"

#include <unicode/ucnv.h>

#include <array>

#include "base/error.h"
#include "base/unicode.h"
#include "simd/scan.h"

namespace arcwise {
namespace {

icu::LocalUConverterPointer OpenConverter(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  // As on the web, Latin-1 stands for Windows-1252, which has quotation marks for its unused codes.
  const char* name = ucnv_getStandardName(encoding.c_str(), "MIME", &status);
  const bool is_latin1 = name != nullptr && std::string_view(name) == "ISO-8859-1";
  icu::LocalUConverterPointer converter(
      ucnv_open(is_latin1 ? "windows-1252" : encoding.c_str(), &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  if (U_FAILURE(status)) {
    FailUsage("unknown encoding ", Quote(encoding), "; expected a name such as latin1 or utf-16");
  }
  return converter;
}

}  // namespace

// Converts a stream of bytes to UTF-8, a piece at a time.
class TextInput::Decoder {
 public:
  explicit Decoder(const std::string& encoding)
      : encoding_(encoding), from_(OpenConverter(encoding)), to_(OpenConverter("UTF-8")) {}

  // No bytes means the end of the stream.
  void Append(std::string_view bytes, std::string_view name, std::string& text) {
    const size_t start = text.size();
    text.resize(start + 4 * (bytes.size() + pivot_.size()));
    char* target = text.data() + start;
    const char* source = bytes.empty() ? "" : bytes.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, text.data() + text.size(), &source,
                   source + bytes.size(), pivot_.data(), &pivot_source_, &pivot_target_,
                   pivot_.data() + pivot_.size(), 0, static_cast<UBool>(bytes.empty()), &status);
    text.resize(target - text.data());
    line_ += CountLineFeeds(std::string_view(text).substr(start));
    if (U_FAILURE(status)) {
      Fail(name, ":", line_, ": found bytes that are not ", encoding_,
           "; name the file's encoding with --encoding");
    }
  }

 private:
  std::string encoding_;
  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::array<UChar, 1024> pivot_{};
  UChar* pivot_source_ = pivot_.data();
  UChar* pivot_target_ = pivot_.data();
  size_t line_ = 1;
};

TextInput::TextInput(const std::string& path, const std::string& encoding)
    : file_(path), unread_(file_.Read()) {
  UErrorCode status = U_ZERO_ERROR;
  const char* marked = ucnv_detectUnicodeSignature(
      unread_.data(), static_cast<int32_t>(unread_.size()), nullptr, &status);
  const std::string actual = marked != nullptr ? marked : encoding;
  if (!actual.empty() && ucnv_compareNames(actual.c_str(), "UTF-8") != 0) {
    decoder_ = std::make_unique<Decoder>(actual);
  }
}

TextInput::~TextInput() = default;

bool TextInput::AppendTo(std::string& text) {
  const size_t start = text.size();
  const bool has_more = AppendVerbatimTo(text);
  UnifyLineBreaks(text, start);
  return has_more;
}

bool TextInput::AppendVerbatimTo(std::string& text) {
  if (peeked_.empty()) return Decode(text);
  text += std::exchange(peeked_, {});
  return true;
}

std::string_view TextInput::Peek() {
  constexpr size_t kMostSpaces = 1 << 20;
  const auto start = [&] { return peeked_.find_first_not_of(Concat(" \t\r\n", kByteOrderMark)); };
  while (start() == std::string::npos && peeked_.size() < kMostSpaces && Decode(peeked_)) {
  }
  return std::string_view(peeked_).substr(std::min(start(), peeked_.size()));
}

bool TextInput::Decode(std::string& text) {
  const std::string_view bytes = unread_.empty() ? file_.Read() : std::exchange(unread_, {});
  if (decoder_) {
    decoder_->Append(bytes, name(), text);
  } else {
    text.append(bytes);
  }
  return !bytes.empty();
}

void TextInput::UnifyLineBreaks(std::string& text, size_t start) {
  if (!after_carriage_return_ && text.find('\r', start) == std::string::npos) return;
  size_t end = start;
  for (const char byte : std::string_view(text).substr(start)) {
    if (byte != '\n' || !after_carriage_return_) text[end++] = byte == '\r' ? '\n' : byte;
    after_carriage_return_ = byte == '\r';
  }
  text.resize(end);
}

void CheckUtf8(std::string_view text, std::string_view name, int64_t first_line) {
  const size_t offset = std::min(FindInvalidUtf8(text), text.find('\0'));
  if (offset == std::string_view::npos) return;
  const bool is_latin1 =
      std::ranges::none_of(text, [](unsigned char byte) { return byte >= 0x80 && byte < 0xA0; });
  Fail(name, ":", first_line + CountLineFeeds(text.substr(0, offset)),
       ": found bytes that are not UTF-8 text; name the file's encoding, as in --encoding ",
       text[offset] == '\0' ? "utf-16le" : (is_latin1 ? "latin1" : "windows-1252"));
}

void CheckEncoding(const std::string& encoding) {
  if (!encoding.empty()) OpenConverter(encoding);
}

std::string ReadTextFile(const std::string& path) {
  constexpr size_t kLimit = 1 << 20;
  TextInput input(path);
  std::string text;
  while (input.AppendTo(text)) {
    if (text.size() > kLimit) Fail(path, ": found over 1 MB, expected a short text file");
  }
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  return text;
}

}  // namespace arcwise
