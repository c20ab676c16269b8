#include "public/pieces.h"

#include "absl/strings/str_replace.h"
#include "api/text_stages.h"
#include "base/error.h"
#include "base/unicode.h"
#include "simd/scan.h"

namespace arcwise {
namespace {

constexpr size_t kTextBytesInWord = 5;
constexpr size_t kConlluBytesInWord = 50;

size_t Weigh(const std::string& text) { return 1 + text.size() / kTextBytesInWord; }
size_t Weigh(const v1::Conllu& conllu) { return 1 + conllu.text.size() / kConlluBytesInWord; }
size_t Weigh(const v1::Words& words) { return 1 + words.forms.size(); }

std::vector<InputPiece> CutText(const std::string& text, const Model& model, TextMode mode) {
  PassageCutter cutter(model.stages().tokenizer.tables(), mode);
  cutter.Start("<text>");
  cutter.Append([&](std::string& pending) { pending = text; });
  std::vector<InputPiece> pieces;
  size_t byte = 0;
  while (std::optional<Chunk> chunk = cutter.Take(PassageCutter::Rest::kEnded)) {
    const WordFinder finder(text, byte, chunk->first_character);
    byte += chunk->text.size();
    pieces.push_back({.weight = Weigh(chunk->text), .chunk = std::move(chunk), .finder = finder});
  }
  return pieces;
}

std::vector<InputPiece> CutConllu(std::string_view text) {
  constexpr size_t kBlockBytes = size_t{128} << 10;
  std::string unified;
  if (text.find('\r') != std::string_view::npos) {
    text = unified = absl::StrReplaceAll(ToAbsl(text), {{"\r\n", "\n"}, {"\r", "\n"}});
  }
  std::vector<InputPiece> pieces;
  for (int64_t line = 1; !text.empty();) {
    const size_t blank = text.find("\n\n", kBlockBytes);
    const std::string_view part = text.substr(0, blank == text.npos ? blank : blank + 2);
    Block block = {Concat(part, part.ends_with('\n') ? "" : "\n"), "<conllu>", line};
    pieces.push_back({.weight = 1 + part.size() / kConlluBytesInWord,
                      .block = std::make_shared<const Block>(std::move(block))});
    line += static_cast<int64_t>(CountLineFeeds(part));
    text.remove_prefix(part.size());
  }
  return pieces;
}

// The rows of CoNLL-U, so that the line in a message is the number of the word.
std::vector<InputPiece> CutWords(const v1::Words& words) {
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
  std::vector<InputPiece> pieces(1);
  pieces[0].weight = Weigh(words);
  pieces[0].block = std::make_shared<const Block>(Block{rows + "\n", std::string(kName)});
  return pieces;
}

}  // namespace

size_t WeightOf(const v1::Input& input) {
  return std::visit([](const auto& kind) { return Weigh(kind); }, input);
}

TextMode ModeOf(v1::TextMode mode) {
  if (mode == v1::TextMode::kText) return TextMode::kRaw;
  return mode == v1::TextMode::kLines ? TextMode::kLines : TextMode::kTokens;
}

std::vector<InputPiece> CutIntoPieces(const v1::Input& input, const Model& model, TextMode mode) {
  if (const auto* words = std::get_if<v1::Words>(&input)) return CutWords(*words);
  if (const auto* conllu = std::get_if<v1::Conllu>(&input)) return CutConllu(conllu->text);
  return CutText(std::get<std::string>(input), model, mode);
}

}  // namespace arcwise
