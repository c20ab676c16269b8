#include "text/tokenizing/passages.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/unicode.h"
#include "simd/scan.h"

namespace arcwise {
namespace {

constexpr size_t kLongestRawPassage = size_t{32} << 10;
constexpr size_t kLongestLine = size_t{256} << 10;
constexpr size_t kLongestCharacter = 4;

int32_t FirstCharacter(std::string_view text) {
  size_t offset = 0;
  return text.empty() ? ' ' : ReadCharacter(text, offset);
}

// Removes the last character of `text` for as long as it passes a test.
template <typename Test>
std::string_view DropWhile(std::string_view text, Test test) {
  while (!text.empty() && test(Suffix(text, 1))) text.remove_suffix(Suffix(text, 1).size());
  return text;
}

bool IsSpace(std::string_view last) { return LeadingSpaces(last) == last.size(); }
bool IsLetter(std::string_view last) {
  return KindOf(FirstCharacter(last)) == CharacterKind::kLetter;
}

}  // namespace

void Chunk::Append(Chunk later) {
  for (Passage& passage : later.passages)
    passages.emplace_back(std::move(passage)).end += text.size();
  text += later.text;
}

void PassageCutter::Start(std::string file) {
  file_ = std::move(file);
  taken_ = text_.size();
  line_ = 1;
  character_ = 0;
  // CoNLL-U lets no paragraph start where the token before has no space after it.
  line_feeds_ = line_feeds_ > 0 ? 2 : 0;
}

// A carriage return alone becomes a line feed, which leaves all offsets as they are.
void PassageCutter::MendLineEnds(size_t start) {
  for (size_t at = text_.find('\r', start > 0 ? start - 1 : 0);
       at != std::string::npos && at + 1 < text_.size(); at = text_.find('\r', at + 1)) {
    if (text_[at + 1] != '\n') text_[at] = '\n';
  }
}

std::optional<Chunk> PassageCutter::Take(Rest rest, size_t bytes) {
  Chunk chunk = {{}, {}, file_, line_, character_};
  std::string_view text = pending();
  size_t taken = 0;
  while (taken < bytes) {
    const size_t spaces = LeadingSpaces(text);
    if (spaces > kLongestSpace) {
      Fail(file_, ":", line_ + CountLineFeeds(pending().substr(0, taken)), ": found over ",
           kLongestSpace >> 20, " MB of white space in a row, which is the limit; remove some");
    }
    if (spaces == text.size()) break;
    const size_t found = PassageLength(text.substr(spaces));
    if (found == 0 && rest != Rest::kEnded) break;
    size_t length = found == 0 ? text.size() : spaces + found;

    // Spaces at the end of a file belong to its last passage, as no token follows them.
    const size_t after = LeadingSpaces(text.substr(length));
    if (after <= kLongestSpace) {
      if (rest == Rest::kComing && length + after + kLongestCharacter > text.size()) break;
      if (rest == Rest::kEnded && length + after == text.size()) length = text.size();
    }
    const std::string_view passage = text.substr(0, length);
    taken += length;
    chunk.passages.push_back({taken, line_feeds_ + CountLineFeeds(text.substr(0, spaces)) > 1});
    line_feeds_ = CountLineFeeds(passage.substr(DropWhile(passage, IsSpace).size()));
    text.remove_prefix(length);
  }
  if (taken == 0) return std::nullopt;
  chunk.text = pending().substr(0, taken);
  taken_ += taken;
  line_ += static_cast<int64_t>(CountLineFeeds(chunk.text));
  character_ += static_cast<int64_t>(CountCharacters(chunk.text));
  return chunk;
}

// Of the passage with which `text` starts, or 0 if that takes more text to tell.
size_t PassageCutter::PassageLength(std::string_view text) const {
  const size_t limit = mode_ == TextMode::kRaw ? kLongestRawPassage : kLongestLine;
  const std::string_view window = text.substr(0, limit);
  for (size_t start = 0, end = 0; (end = window.find('\n', start)) != std::string_view::npos;
       start = end + 1) {
    const std::string_view line = DropWhile(window.substr(start, end - start), IsSpace);
    if (mode_ != TextMode::kRaw || line.empty() || EndsSentence(line)) return end + 1;
  }
  return text.size() < limit + kLongestCharacter ? 0 : ForcedLength(text, limit);
}

// A length in the second half of the limit: after a sentence if it can be, else after a space, else
// between grapheme clusters. `text` goes on for a character past the limit.
size_t PassageCutter::ForcedLength(std::string_view text, size_t limit) const {
  const std::string_view whole = Truncate(text, limit);
  size_t after_space = 0;
  size_t between_clusters = 0;
  for (std::string_view part = whole; part.size() > limit / 2;) {
    const std::string_view last = Suffix(part, 1);
    const std::string_view rest = text.substr(part.size());
    const std::string_view before = part.substr(0, part.size() - last.size());
    const CharacterKind next = KindOf(FirstCharacter(rest));
    if (IsSpace(last)) {
      if (IsCapitalized(rest) && EndsSentence(before)) return part.size();
      if (after_space == 0) after_space = part.size();
    } else if (next != CharacterKind::kSpace &&
               AreApart(FirstCharacter(last), FirstCharacter(rest))) {
      if (next == CharacterKind::kUnspaced && IsTerminal(last)) return part.size();
      if (between_clusters == 0) between_clusters = part.size();
    }
    part = before;
  }
  if (after_space > 0) return after_space;
  return between_clusters > 0 ? between_clusters : whole.size();
}

// Whether `text` ends in a terminal mark that belongs to no initial or abbreviation. A sentence may
// go on after a question or a cry that it quotes.
bool PassageCutter::EndsSentence(std::string_view text) const {
  const size_t whole = text.size();
  text = DropWhile(text, IsCloser);
  if (!IsTerminal(Suffix(text, 1))) return false;
  if (!text.ends_with('.')) return text.size() == whole || text.ends_with("。");
  text.remove_suffix(1);
  return tables_.AbbreviationKindOf(Folded(ToNfc(text.substr(DropWhile(text, IsLetter).size())))) >
         AbbreviationKind::kInitial;
}

}  // namespace arcwise
