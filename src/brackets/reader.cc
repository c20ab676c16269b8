#include "brackets/reader.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/error.h"
#include "base/unicode.h"
#include "brackets/phrases.h"
#include "simd/scan.h"

namespace arcwise {
namespace {

bool IsSpace(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

void SkipSpaces(std::string_view& text) {
  while (!text.empty() && IsSpace(text[0])) text.remove_prefix(1);
}

// A label or a word, or nothing if a bracket comes first.
std::string_view TakeAtom(std::string_view& text) {
  SkipSpaces(text);
  size_t size = 0;
  while (size < text.size() && !IsSpace(text[size]) && text[size] != '(' && text[size] != ')')
    ++size;
  return std::exchange(text, text.substr(size)).substr(0, size);
}

void SkipComments(std::string_view& text) {
  for (SkipSpaces(text); !text.empty(); SkipSpaces(text)) {
    if (text.starts_with(kByteOrderMark)) {
      text.remove_prefix(kByteOrderMark.size());
    } else if (std::string_view("#;<").contains(text[0]) || text.starts_with("*x*")) {
      text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    } else {
      return;
    }
  }
}

bool IsWrapper(std::string_view label) {
  return label.empty() || label == "ROOT" || label == "TOP";
}

// The length of what should be one tree, or npos if more text may belong to it. A line that opens
// with a wrapper starts another tree, so that a missing bracket spoils only its own.
size_t TreeLength(std::string_view text) {
  int depth = 0;
  bool has_words = false;
  size_t end = 0;
  for (; text[0] == '(' && (end == 0 || depth > 0); ++end) {
    if (end == text.size()) return text.npos;
    depth += static_cast<int>(text[end] == '(') - static_cast<int>(text[end] == ')');
    has_words = has_words || text[end] == ')';
    if (text[end] != '\n' || !has_words || !text.substr(end).starts_with("\n(")) continue;
    std::string_view rest = text.substr(end + 2);
    const std::string_view label = TakeAtom(rest);
    if (rest.empty()) return text.npos;
    if (IsWrapper(label)) return end;
  }
  const size_t next = text.find_first_not_of(" \t", end);
  if (next == text.npos) return text.npos;
  return text[next] == '(' ? end : text.find('\n', next);
}

// Exact if each word has its tag.
int CountWords(std::string_view text) {
  return static_cast<int>(std::ranges::count_if(text | std::views::pairwise, [](const auto& pair) {
    return std::get<0>(pair) != ')' && std::get<1>(pair) == ')';
  }));
}

// Builds one sentence from the text of its tree.
class TreeReader {
 public:
  explicit TreeReader(Sentence& sentence) : sentence_(sentence) {}

  void Read(std::string_view text) {
    if (!text.starts_with('('))
      Refuse(Concat("found ", Quote(text),
                    ", expected a tree in brackets; for plain text, use parse --text"));
    do {
      const std::string_view bare = TakeAtom(text);
      if (!bare.empty()) {
        AddWord(bare, kBlank);
      } else if (text.empty()) {
        Refuse(Concat("found a tree that lacks ", open_.size(),
                      open_.size() == 1 ? " closing bracket" : " closing brackets"));
      } else {
        std::exchange(text, text.substr(1))[0] == '(' ? Open(text) : Close();
      }
    } while (!open_.empty());
    SkipSpaces(text);
    if (!text.empty())
      Refuse(Concat("found ", Quote(text),
                    " after the end of a tree, which has too many closing brackets"));
  }

 private:
  static constexpr int kNoPhrase = -1;

  void Open(std::string_view& text) {
    const std::string_view label = TakeAtom(text);
    std::string_view rest = text;
    const std::string_view word = TakeAtom(rest);
    SkipSpaces(rest);
    if (!word.empty() && rest.starts_with(')')) {
      text = rest.substr(1);
      const bool is_note =
          open_.size() == 1 && sentence_.wrapper && (label == "ID" || label == "CODE");
      if (label != "-NONE-" && !is_note) AddWord(word, label);
      return;
    }
    if (open_.empty() && IsWrapper(label)) sentence_.wrapper = label;
    const bool is_phrase = !label.empty() && !(open_.empty() && sentence_.wrapper);
    open_.push_back(is_phrase ? static_cast<int>(sentence_.phrases.size()) : kNoPhrase);
    if (is_phrase) sentence_.phrases.emplace_back(label, sentence_.length(), 0);
    if (std::max(open_.size(), sentence_.phrases.size()) > kMostPhrases)
      Refuse(Concat("found over ", kMostPhrases, " phrases in a tree, which is the limit"));
  }

  void Close() {
    const int index = open_.back();
    open_.pop_back();
    if (index == kNoPhrase) return;
    sentence_.phrases[index].end = sentence_.length();
    if (sentence_.phrases[index].length() == 0) sentence_.phrases.pop_back();
  }

  void AddWord(std::string_view form, std::string_view tag) {
    if (sentence_.length() == kLongestSentence)
      Refuse(Concat("found over ", kLongestSentence, " words in a tree, which is the limit"));
    SetTag(tag, sentence_.words.emplace_back(form));
  }

  [[noreturn]] void Refuse(const std::string& cause) const { Fail(sentence_.Place(), ": ", cause); }

  Sentence& sentence_;
  std::vector<int> open_;
};

}  // namespace

bool StartsWithTree(std::string_view text) {
  SkipComments(text);
  if (!text.starts_with('(')) return false;
  // In Malt-TAB, a sentence may start with the word "(".
  std::string_view rest = text.substr(1);
  return !rest.starts_with('\t') || TakeAtom(rest).empty();
}

BracketBlockReader::BracketBlockReader(Inputs inputs) : inputs_(std::move(inputs)) {
  inputs_.Check();
}

std::shared_ptr<const Block> BracketBlockReader::Next() {
  if (!input_) {
    if (next_file_ == inputs_.paths.size()) return nullptr;
    input_ = inputs_.Open(next_file_++);
    name_ = input_->name();
    line_ = 1;
  }
  size_t whole = 0;
  while (whole == 0 && input_) {
    if (!input_->AppendTo(pending_)) {
      input_.reset();
      whole = pending_.append("\n").size();
    }
    std::string_view rest = pending_;
    for (SkipComments(rest); input_ && !rest.empty(); SkipComments(rest)) {
      const size_t length = TreeLength(rest);
      if (length == rest.npos) break;
      rest.remove_prefix(length);
      whole = pending_.size() - rest.size();
    }
    if (whole > 0 || pending_.size() <= kLongestTreeBytes) continue;
    Fail(name_, ":", line_ + CountLineFeeds({pending_.data(), rest.data()}),
         ": found a tree that is not closed within ", kLongestTreeBytes >> 20,
         " MB, which is the limit; check its brackets");
  }
  std::string text = std::exchange(pending_, pending_.substr(whole));
  text.resize(whole);
  const int64_t first_line =
      std::exchange(line_, line_ + static_cast<int64_t>(CountLineFeeds(text)));
  return std::make_shared<const Block>(Block{
      .text = std::move(text), .file = name_, .first_line = first_line, .has_brackets = true});
}

std::vector<Sentence> ReadBrackets(const std::shared_ptr<const Block>& block, Skipped* skipped) {
  std::vector<Sentence> sentences;
  std::string_view rest = block->text;
  const char* counted = rest.data();
  int64_t line = block->first_line;
  for (SkipComments(rest); !rest.empty(); SkipComments(rest)) {
    const std::string_view text = rest.substr(0, TreeLength(rest));
    rest.remove_prefix(text.size());
    line +=
        static_cast<int64_t>(CountLineFeeds({std::exchange(counted, text.data()), text.data()}));
    Sentence& sentence = sentences.emplace_back();
    sentence.block = block;
    sentence.line = line;
    sentence.has_phrases = true;
    try {
      CheckUtf8(text, block->file, line);
      sentence.is_canonical = IsCanonical(text);
      sentence.words.reserve(std::min(CountWords(text), kLongestSentence));
      TreeReader(sentence).Read(text);
    } catch (const Error& error) {
      if (skipped == nullptr) throw;
      skipped->emplace_back(error.what());
      sentence.words.clear();
      sentence.phrases.clear();
    }
  }
  return sentences;
}

void ForEachBracketBlock(const Inputs& inputs, Skipped* skipped,
                         const std::function<void(std::vector<Sentence>)>& take) {
  bool has_trees = false;
  for (BracketBlockReader reader(inputs); const auto block = reader.Next();) {
    std::vector<Sentence> trees = ReadBrackets(block, skipped);
    has_trees = has_trees || std::ranges::any_of(trees, &Sentence::length);
    take(std::move(trees));
  }
  if (has_trees) return;
  if (skipped != nullptr && !skipped->empty()) Fail(skipped->front(), " (no tree is valid)");
  Fail(Join(inputs.paths, ", "), ": found no trees, expected some in brackets");
}

std::vector<Sentence> ReadBrackets(const Inputs& inputs, Skipped* skipped) {
  std::vector<Sentence> all;
  ForEachBracketBlock(inputs, skipped, [&](std::vector<Sentence> trees) {
    all.append_range(trees | std::views::as_rvalue);
  });
  return all;
}

}  // namespace arcwise
