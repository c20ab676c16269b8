#include "library/input_parts.h"

#include "absl/strings/str_replace.h"
#include "base/error.h"
#include "base/unicode.h"
#include "simd/scan.h"
#include "text/stages.h"

namespace arcwise {
namespace {

constexpr size_t kTextBytesInWord = 5;
constexpr size_t kConlluBytesInWord = 50;

size_t WordsIn(const std::string& text) { return 1 + text.size() / kTextBytesInWord; }
size_t WordsIn(const v1::Conllu& conllu) { return 1 + conllu.text.size() / kConlluBytesInWord; }
size_t WordsIn(const v1::Words& words) { return 1 + words.forms.size(); }

void CutText(const std::string& text, const ParserModel& model, TextMode mode,
             std::vector<InputPart>& parts) {
  PassageCutter cutter(model.stages().tokenizer.tables(), mode);
  cutter.Start("<text>");
  cutter.Append([&](std::string& pending) { pending = text; });
  size_t byte = 0;
  while (std::optional<Chunk> chunk = cutter.Take(PassageCutter::Rest::kEnded)) {
    InputPart& part = parts.emplace_back();
    part.first_byte = std::exchange(byte, byte + chunk->text.size());
    part.first_character = chunk->first_character;
    part.chunk = std::move(chunk);
  }
}

void CutConllu(std::string_view text, std::vector<InputPart>& parts) {
  constexpr size_t kBlockBytes = size_t{128} << 10;
  std::string unified;
  if (text.find('\r') != std::string_view::npos) {
    text = unified = absl::StrReplaceAll(ToAbsl(text), {{"\r\n", "\n"}, {"\r", "\n"}});
  }
  const size_t size = text.size();
  for (int64_t line = 1; !text.empty();) {
    const size_t blank = text.find("\n\n", kBlockBytes);
    const std::string_view part = text.substr(0, blank == text.npos ? blank : blank + 2);
    Block block = {Concat(part, part.ends_with('\n') ? "" : "\n"), "<conllu>", line};
    parts.push_back({.block = std::make_shared<const Block>(std::move(block)),
                     .first_byte = size - text.size()});
    line += static_cast<int64_t>(CountLineFeeds(part));
    text.remove_prefix(part.size());
  }
}

// The rows of CoNLL-U, so that the line in a message is the number of the word.
std::shared_ptr<const Block> BlockOf(const v1::Words& words) {
  constexpr std::string_view kName = "<words>";
  const size_t count = words.forms.size();
  const std::array columns = {&words.forms, &words.lemmas, &words.upos, &words.xpos, &words.feats};
  for (const std::vector<std::string>* column : columns) {
    if (column->empty() || column->size() == count) continue;
    Fail(kName, ": found a column of ", column->size(), " cells, expected one for each of the ",
         count, " forms; write _ in blank ones");
  }
  std::string rows;
  for (size_t i = 0; i < count; ++i) {
    absl::StrAppend(&rows, i + 1);
    for (const std::vector<std::string>* column : columns) {
      const std::string_view cell = column->empty() ? kBlank : (*column)[i];
      if (!IsCell(cell)) {
        Fail(kName, ":", i + 1, ": found ", Quote(cell),
             ", expected some UTF-8 text without tabs or line breaks; write _ in a blank cell");
      }
      rows.append(1, '\t').append(cell);
    }
    rows += "\t_\t_\t_\t_\n";
  }
  return std::make_shared<const Block>(Block{rows + "\n", std::string(kName)});
}

}  // namespace

size_t EstimateWords(const v1::Input& input) {
  return std::visit([](const auto& kind) { return WordsIn(kind); }, input);
}

TextMode ModeOf(v1::TextMode mode) {
  if (mode == v1::TextMode::kText) return TextMode::kRaw;
  return mode == v1::TextMode::kLines ? TextMode::kLines : TextMode::kTokens;
}

void CutIntoParts(const v1::Input& input, size_t number, const ParserModel& model, TextMode mode,
                  std::vector<InputPart>& parts) {
  const size_t first = parts.size();
  try {
    if (const auto* text = std::get_if<std::string>(&input)) CutText(*text, model, mode, parts);
    if (const auto* words = std::get_if<v1::Words>(&input))
      parts.push_back({.block = BlockOf(*words)});
    if (const auto* conllu = std::get_if<v1::Conllu>(&input)) CutConllu(conllu->text, parts);
  } catch (const Error&) {
    parts.push_back({.error = std::current_exception()});
  }
  for (InputPart& part : std::span(parts).subspan(first)) part.input = number;
}

}  // namespace arcwise
