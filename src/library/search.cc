#include <ranges>

#include "arcwise/search.h"
#include "library/match_cells.h"
#include "library/parts.h"
#include "library/search_files.h"
#include "search/matcher.h"

namespace arcwise::v1 {

Pattern::Pattern(std::string_view text)
    : parts_(std::make_shared<const Parts>(search::Pattern::Parse(text))) {}

std::vector<Match> Pattern::Search(std::span<const Sentence> sentences,
                                   std::string_view doc) const {
  search::Matcher matcher(parts_->pattern);
  std::vector<Match> matches;
  for (const Sentence& sentence : sentences) {
    const auto node_at = [&](int index) -> Node {
      const search::NodeTree::Node& node = matcher.tree()[index];
      if (!parts_->pattern.is_for_phrases) return sentence[index];
      static_assert(search::NodeTree::kWrapper == Tree::kOutermost &&
                    search::NodeTree::kWord == Tree::kWord);
      return Tree(sentence, node.phrase,
                  {static_cast<size_t>(node.start), static_cast<size_t>(node.end)});
    };
    for (const std::vector<int>& nodes : matcher.Find(sentence.parts().sentence)) {
      Match& match = matches.emplace_back(Match{std::string(doc), sentence, node_at(nodes[0]), {}});
      for (const auto& [name, node] :
           std::views::zip(parts_->pattern.names, nodes | std::views::drop(1))) {
        if (node != search::kNoNode) match.named.emplace(name, node_at(node));
      }
    }
  }
  return matches;
}

std::vector<Match> Pattern::SearchFiles(const std::vector<std::filesystem::path>& inputs,
                                        const SearchOptions& options) const {
  const SearchedFiles files(inputs, options);
  std::vector<Match> all;
  files.Run([&](std::span<const arcwise::Sentence> sentences,
                std::span<const std::string_view> documents) -> Stream::Delivery {
    search::Matcher matcher(parts_->pattern);
    std::vector<Match> found;
    for (const auto& [sentence, doc] : std::views::zip(sentences, documents)) {
      if (sentence.words.empty() || matcher.Find(sentence).empty()) continue;
      const Sentence kept(std::make_shared<const Sentence::Parts>(sentence, files.core_model()));
      found.append_range(Search({&kept, 1}, doc) | std::views::as_rvalue);
    }
    return
        [&, found = std::move(found)] mutable { all.append_range(found | std::views::as_rvalue); };
  });
  return all;
}

int64_t Pattern::WriteMatches(const std::vector<std::filesystem::path>& inputs,
                              const std::filesystem::path& output, const MatchFormat& format,
                              const SearchOptions& options) const {
  return WriteMatchesOf(parts_->pattern, format, SearchedFiles(inputs, options), output);
}

std::vector<std::string> Pattern::Columns() const {
  return MatchCells(parts_->pattern, {}).Columns();
}

std::vector<std::vector<std::string>> Pattern::Rows(std::span<const Match> matches,
                                                    const Showing& show) const {
  const auto span_of = [](const Node& node) -> MatchCells::Span {
    if (const auto* word = std::get_if<Word>(&node)) return {word->id - 1, word->id};
    const Range span = std::get<Tree>(node).span();
    return {static_cast<int>(span.start), static_cast<int>(span.end)};
  };
  const MatchCells cells(parts_->pattern, show);
  std::vector<std::vector<std::string>> rows;
  for (const Match& match : matches) {
    std::vector<MatchCells::Span> nodes;
    for (const std::string& name : parts_->pattern.names)
      nodes.push_back(match.named.contains(name) ? span_of(match.named.at(name))
                                                 : MatchCells::Span());
    if (nodes.empty()) nodes.push_back(span_of(match.node));
    rows.push_back(cells.Row(match.doc, match.sentence.parts().sentence, nodes));
  }
  return rows;
}

}  // namespace arcwise::v1
