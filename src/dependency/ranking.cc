#include "dependency/ranking.h"

#include <algorithm>
#include <format>

#include "base/error.h"
#include "conll/comments.h"

namespace arcwise {
namespace {

// They follow the comments that the sentence opens with. A file declares its columns only once.
void SetComments(int rank, float score, Sentence& sentence) {
  std::vector<OtherLine>& lines = sentence.other_lines;
  std::erase_if(
      lines, [&](const OtherLine& line) { return rank > 1 && Layout::FromDeclaration(line.text); });
  const std::string_view comments = sentence.Keep(Concat(
      "# ", kRankComment, " = ", rank, "\n# ", kScoreComment, std::format(" = {:.3f}", score)));
  auto place = std::ranges::find_if(lines, [](const OtherLine& line) {
    return line.kind != OtherLine::Kind::kComment || line.words_before > 0;
  });
  for (const std::string_view text : Split(comments, "\n")) {
    place = lines.insert(place, {OtherLine::Kind::kComment, 0, text, {}}) + 1;
  }
}

}  // namespace

void CheckRanks(const ParserModel& model, int count) {
  if (count < 1 || count > kMostRanks)
    FailUsage("found ", count, " ranked trees, expected 1 to ", kMostRanks);
  if (model.parser().ranks()) return;
  FailUsage("ranked trees come from a beam of moves, and ", model.spec().Name(),
            " has none; train transition:accurate");
}

std::vector<Sentence> ParseRanked(Annotator& annotator, std::span<Sentence> sentences, int count) {
  std::vector<std::vector<ScoredTree>> trees(sentences.size());
  annotator.Annotate(sentences, [&](Parser::Worker& parser, std::span<Sentence> run) {
    for (Sentence& sentence : run)
      trees[&sentence - sentences.data()] = parser.Rank(sentence, count);
  });
  std::vector<Sentence> ranked;
  for (size_t i = 0; i < sentences.size(); ++i) {
    if (trees[i].empty()) ranked.push_back(sentences[i]);
    std::vector<Tree> shown;
    for (const auto& [tree, score] : trees[i]) {
      // Restoring crossing arcs can make two trees one.
      if (std::ssize(shown) == count || std::ranges::contains(shown, tree)) continue;
      shown.push_back(tree);
      annotator.model().scheme().Annotate(tree, ranked.emplace_back(sentences[i]));
      annotator.RestorePhrases(ranked.back());
      const auto has_same_phrases = [&](const Sentence& other) {
        return other.has_phrases && other.phrases == ranked.back().phrases;
      };
      if (std::any_of(ranked.end() - std::ssize(shown), ranked.end() - 1, has_same_phrases)) {
        ranked.pop_back();
        shown.pop_back();
        continue;
      }
      SetComments(static_cast<int>(shown.size()), score, ranked.back());
    }
  }
  return ranked;
}

}  // namespace arcwise
