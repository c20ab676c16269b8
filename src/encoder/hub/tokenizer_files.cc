#include "encoder/hub/tokenizer_files.h"

#include <algorithm>
#include <array>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/escaping.h"
#include "encoder/hub/json_file.h"
#include "encoder/subwords/subwords.h"

namespace arcwise::nn {
namespace {

using Json = nlohmann::json;

// Turns the parts of a tokeniser's description into the entries of a model.
class TokenizerCopier {
 public:
  TokenizerCopier(std::string path, int size, ArchiveWriter& writer)
      : path_(std::move(path)), size_(size), writer_(writer) {}

  void Copy(const Json& tokenizer) {
    const Json& model = tokenizer.at("model");
    for (const char* stage : {"normalizer", "pre_tokenizer"}) {
      if (tokenizer.contains(stage)) AddSteps(tokenizer.at(stage));
    }
    // Older files do not name the type.
    if (model.contains("merges")) {
      CopyBytePairs(model);
    } else if (model.at("vocab").is_array()) {
      CopyUnigram(model);
    } else {
      CopyWordPiece(model);
    }
    const auto marks =
        std::array{Mark("[CLS]", "<s>"), Mark("[SEP]", "</s>"), Mark("[UNK]", "<unk>")};
    writer_.PutArray(Subwords::kMarksKey, marks);

    // A user's "<s>" is text like any other.
    for (const int mark : marks) pieces_[mark].clear();
    for (const char* special : {"<pad>", "<mask>"}) {
      if (const auto found = numbers_.find(special); found != numbers_.end())
        pieces_[found->second].clear();
    }
    writer_.PutStrings(Subwords::kPiecesKey, pieces_);
  }

 private:
  void AddSteps(const Json& step) {
    if (step.is_null()) return;
    if (step.at("type") != "Sequence") return steps_.push_back(&step);
    for (const Json& part : step.at(step.contains("normalizers") ? "normalizers" : "pretokenizers"))
      steps_.push_back(&part);
  }

  // Fails unless the text goes through one step, and none but those that are harmless beside it.
  void RequireSteps(std::string_view needed, std::string_view harmless) const {
    for (const Json* step : steps_) {
      const auto& type = step->at("type").get_ref<const std::string&>();
      if (type != needed && !std::ranges::contains(Split(harmless, " "), type))
        FailUnsupported(Concat("the step ", Quote(type)));
    }
    if (Step(needed) == nullptr) FailUnsupported(Concat("no ", needed));
  }

  const Json* Step(std::string_view type) const {
    const auto found =
        std::ranges::find_if(steps_, [&](const Json* step) { return step->at("type") == type; });
    return found != steps_.end() ? *found : nullptr;
  }

  [[noreturn]] void FailUnsupported(std::string_view found) const {
    Fail(path_, ": this tokeniser is not supported: found ", found,
         ", expected that of BERT, RoBERTa or XLM-R");
  }

  void AddPiece(const std::string& piece, double number) {
    if (number < 0 || number >= size_)
      Fail(path_, ": found the subword number ", number, ", and config.json allows ", size_,
           " subwords");
    const auto place = static_cast<size_t>(number);
    pieces_.resize(std::max(pieces_.size(), place + 1));
    if (!piece.contains('\0')) pieces_[place] = piece;
    numbers_[piece] = static_cast<int>(place);
  }

  void AddPieces(const Json& vocabulary) {
    for (const auto& [piece, number] : vocabulary.items()) AddPiece(piece, number);
  }

  int NumberOf(const std::string& piece) const {
    const auto found = numbers_.find(piece);
    if (found == numbers_.end())
      Fail(path_, ": found no subword ", Quote(piece), " in the vocabulary");
    return found->second;
  }

  int Mark(const std::string& of_bert, const std::string& of_roberta) const {
    return NumberOf(numbers_.contains(of_bert) ? of_bert : of_roberta);
  }

  void CopyWordPiece(const Json& model) {
    RequireSteps("BertPreTokenizer", "BertNormalizer");
    if (model.value("continuing_subword_prefix", "##") != "##")
      FailUnsupported("another prefix than ##");
    AddPieces(model.at("vocab"));
    const Json* normalizer = Step("BertNormalizer");
    const auto flag = [&](const char* key, bool otherwise) {
      if (normalizer == nullptr) return false;
      return normalizer->contains(key) && !normalizer->at(key).is_null()
                 ? normalizer->at(key).get<bool>()
                 : otherwise;
    };
    const bool lowers = flag("lowercase", true);
    writer_.PutText(Subwords::kKindKey, kWordPieceKind);
    writer_.PutArray(
        kWordPieceFlagsKey,
        std::array<uint8_t, 4>{flag("clean_text", true), flag("handle_chinese_chars", true),
                               flag("strip_accents", lowers), lowers});
  }

  void CopyBytePairs(const Json& model) {
    RequireSteps("ByteLevel", "");
    AddPieces(model.at("vocab"));
    std::vector<int> merges;
    for (const Json& merge : model.at("merges")) {
      std::string left = merge.is_array() ? merge.at(0) : merge;
      std::string right =
          merge.is_array() ? merge.at(1).get<std::string>() : left.substr(left.find(' ') + 1);
      if (!merge.is_array()) left.resize(std::min(left.size(), left.find(' ')));
      merges.append_range(std::array{NumberOf(left), NumberOf(right), NumberOf(left + right)});
    }
    writer_.PutText(Subwords::kKindKey, kBytePairsKind);
    writer_.PutArray(kMergesKey, merges);
  }

  // The steps Strip and Replace only tidy spaces there.
  void CopyUnigram(const Json& model) {
    RequireSteps("Metaspace", "WhitespaceSplit Precompiled Strip Replace");
    if (model.value("byte_fallback", false)) FailUnsupported("byte_fallback");
    std::vector<double> scores;
    for (const Json& entry : model.at("vocab")) {
      AddPiece(entry.at(0), static_cast<double>(scores.size()));
      scores.push_back(entry.at(1));
    }
    std::string table;
    if (const Json* step = Step("Precompiled");
        step != nullptr &&
        !absl::Base64Unescape(step->at("precompiled_charsmap").get<std::string>(), &table))
      FailUnsupported("a table of characters that is not in Base64");
    writer_.PutText(Subwords::kKindKey, kUnigramKind);
    writer_.PutArray(kUnigramScoresKey, scores);
    writer_.PutText(kCharacterTableKey, table);
  }

  std::string path_;
  int size_;
  ArchiveWriter& writer_;
  std::vector<const Json*> steps_;
  std::vector<std::string> pieces_;
  absl::flat_hash_map<std::string, int> numbers_;
};

std::vector<std::string> LinesOf(const std::string& path) {
  std::vector<std::string> lines;
  const std::string bytes = ReadWholeFile(path);
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::string_view line = TakeUntil(rest, '\n');
    lines.emplace_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
  }
  return lines;
}

// These two say in the terms of tokenizer.json what the older files do.

Json DescribeWordPiece(const HubFolder& folder, const std::string& path) {
  Json tokenizer = {{"normalizer", {{"type", "BertNormalizer"}}},
                    {"pre_tokenizer", {{"type", "BertPreTokenizer"}}}};
  Json& vocabulary = tokenizer["model"]["vocab"] = Json::object();
  for (int number = 0; const std::string& piece : LinesOf(path)) vocabulary[piece] = number++;
  if (!folder.Has("tokenizer_config.json")) return tokenizer;
  ReadJsonFile(folder.path() / "tokenizer_config.json", [&](const Json& config) {
    for (const auto& [from, to] : {std::pair{"do_lower_case", "lowercase"},
                                   {"strip_accents", "strip_accents"},
                                   {"tokenize_chinese_chars", "handle_chinese_chars"}}) {
      if (config.contains(from) && config.at(from).is_boolean())
        tokenizer["normalizer"][to] = config.at(from);
    }
  });
  return tokenizer;
}

Json DescribeBytePairs(const HubFolder& folder, const std::string& path) {
  std::vector<std::string> merges = LinesOf(folder.Require({"merges.txt"}));
  std::erase_if(
      merges, [](const std::string& line) { return line.empty() || line.starts_with("#version"); });
  Json tokenizer = {{"pre_tokenizer", {{"type", "ByteLevel"}}}};
  tokenizer["model"]["merges"] = merges;
  tokenizer["model"]["vocab"] = ReadJsonFile(path, [](Json vocabulary) { return vocabulary; });
  return tokenizer;
}

}  // namespace

std::string FindTokenizerFile(const HubFolder& folder) {
  return folder.Require({"tokenizer.json", "vocab.txt", "vocab.json"});
}

void ImportTokenizer(const HubFolder& folder, int size, ArchiveWriter& writer) {
  const std::string path = FindTokenizerFile(folder);
  BlamingJsonFile(path, [&] {
    TokenizerCopier copier(path, size, writer);
    if (path.ends_with("vocab.txt")) return copier.Copy(DescribeWordPiece(folder, path));
    if (path.ends_with("vocab.json")) return copier.Copy(DescribeBytePairs(folder, path));
    copier.Copy(Json::parse(ReadWholeFile(path)));
  });
}

}  // namespace arcwise::nn
