#include "report/phrases/bracket_scorer.h"

#include <algorithm>
#include <ranges>

#include "base/error.h"
#include "base/unicode.h"
#include "brackets/reader.h"
#include "conll/canonical.h"
#include "report/analyst.h"
#include "report/escape.h"
#include "report/phrases/bracket_breakdowns.h"
#include "report/phrases/phrase_drawing.h"

namespace arcwise {
namespace {

// A trial has the counts of all sentences, and then those of the short ones.
using Totals = std::span<const int64_t>;
constexpr int kShortSentence = 40;

template <BracketCount kPart, BracketCount kWhole>
double Share(Totals totals) {
  return Percent(totals[kPart], totals[kWhole]);
}

double F1(Totals totals) {
  return Percent(2 * totals[kRightBrackets], totals[kGoldBrackets] + totals[kGivenBrackets]);
}
double MeanCrossings(Totals totals) { return Share<kCrossings, kValidSentences>(totals) / 100; }
double ShortF1(Totals totals) { return F1(totals.subspan(kBracketCounts)); }

// The summary of EVALB, in its order.
Table FullTable(const Study& study) {
  Table table;
  table.notes = {{"convention", study.scorer.convention()}};
  table.columns = {{"system", "System"},
                   {"metric", "Metric"},
                   {"all", "All", 2},
                   {"short", "Up to 40 words", 2}};
  for (const LeaderboardRow& row : study.rows) {
    const Totals all = row.trials[0].totals();
    const auto add = [&](const char* name, auto value) {
      table.rows.push_back({row.name, name, value(all), value(all.subspan(kBracketCounts))});
    };
    add("Sentences",
        [](Totals n) { return n[kValidSentences] + n[kErrorSentences] + n[kSkippedSentences]; });
    add("Error sentences", [](Totals n) { return n[kErrorSentences]; });
    add("Skipped sentences", [](Totals n) { return n[kSkippedSentences]; });
    add("Valid sentences", [](Totals n) { return n[kValidSentences]; });
    add("Recall", Share<kRightBrackets, kGoldBrackets>);
    add("Precision", Share<kRightBrackets, kGivenBrackets>);
    add("F1", F1);
    add("Complete match", Share<kCompleteMatches, kValidSentences>);
    add("Average crossing", MeanCrossings);
    add("No crossing", Share<kWithNoCrossing, kValidSentences>);
    add("2 or fewer crossing", Share<kWithTwoCrossingsAtMost, kValidSentences>);
    add("Tagging accuracy", Share<kRightTags, kTaggedWords>);
  }
  return table;
}

// Where both files have a tree a line, a blank line is a sentence that was not parsed.
void FillBlankLines(std::span<const Sentence> gold, std::vector<Sentence>& given) {
  const auto lines = std::views::transform(&Sentence::line);
  if (given.size() >= gold.size() || !std::ranges::includes(gold | lines, given | lines)) return;
  if (gold.back().line != given.back().line && given.back().line == std::ssize(given)) return;
  std::vector<Sentence> filled(gold.size());
  for (Sentence& sentence : given) {
    const auto place = std::ranges::lower_bound(gold, sentence.line, {}, &Sentence::line);
    filled[place - gold.begin()] = std::move(sentence);
  }
  given = std::move(filled);
}

std::string_view SpellingOf(const Word& word) { return Unescaped(word.form); }

void CheckSameWords(const Sentence& gold, const Sentence& given) {
  const auto [wanted, found] =
      std::ranges::mismatch(gold.words, given.words, {}, SpellingOf, SpellingOf);
  if (given.words.empty() || (wanted == gold.words.end() && found == given.words.end())) return;
  Fail(given.Place(), ": found ",
       found == given.words.end() ? "the end of the tree" : Quote(found->form), ", expected ",
       wanted == gold.words.end() ? "its end" : Quote(wanted->form), " as at ", gold.Place(),
       "; the files must hold the same words");
}

class BracketScorer final : public Scorer, private Analyst {
 public:
  explicit BracketScorer(BracketConvention convention) : convention_(convention) {}

  std::span<const Measure> measures() const override { return measures_; }
  std::string convention() const override { return NameOf(convention_); }
  const Analyst* analyst() const override { return this; }

  std::string Extent(const Trial& trial) const override {
    const Totals n = trial.totals();
    const int64_t left_out = n[kErrorSentences] + n[kSkippedSentences];
    return Concat(n[kGoldBrackets], " brackets in ", n[kValidSentences], " sentences",
                  left_out > 0 ? Concat("; ", left_out, " more are left out") : "");
  }

  Trial Count(const Examples& gold, const Examples& predicted) const override {
    Trial trial(kRightBrackets + 1);
    for (const auto& [wanted, given] :
         std::views::zip(gold.As<Sentence>(), predicted.As<Sentence>())) {
      const BracketCounts counts = CountBrackets(wanted, given, convention_);
      std::array<int64_t, 2 * size_t{kBracketCounts}> both = {};
      std::ranges::copy(counts, both.begin());
      if (wanted.length() <= kShortSentence)
        std::ranges::copy(counts, both.begin() + kBracketCounts);
      trial.Add(both);
    }
    return trial;
  }

 private:
  FileScores ScoreFiles(const Inputs& gold_files, const Inputs& systems, Detail /*detail*/,
                        Study& study) const override {
    study.gold = Examples(ReadBrackets(gold_files));
    const std::span<const Sentence> gold = study.gold.As<Sentence>();
    for (const std::string& path : systems.paths) {
      std::vector<Sentence> given = ReadBrackets({{path}, systems.encoding});
      FillBlankLines(gold, given);
      if (convention_ == BracketConvention::kDefault) {
        for (const auto& [a, b] : std::views::zip(gold, given)) CheckSameWords(a, b);
      }
      if (given.size() != gold.size())
        Fail(path, ": found ", given.size(), " trees, expected ", gold.size(), " as in ",
             Join(study.gold_paths, ", "));
      const Examples trees(std::move(given));
      study.rows.push_back(
          {.name = path, .trials = {Count(study.gold, trees)}, .predictions = trees});
    }
    return {FullTable(study)};
  }

  void AddBreakdowns(std::span<const std::string> names, const Study& study,
                     Report& report) const override {
    AddBracketBreakdowns(names, study, convention_, report);
  }

  Gallery GalleryOf(const Study& study) const override {
    constexpr int kMostShown = 40;
    constexpr int kLongestShown = 20;
    std::string html;
    int shown = 0;
    for (const auto& [place, gold] : std::views::enumerate(study.gold.As<Sentence>())) {
      if (gold.length() > kLongestShown || shown == kMostShown) continue;
      std::string figures;
      for (const LeaderboardRow* row : study.Systems()) {
        const Sentence& given = row->predictions.As<Sentence>()[place];
        if (!std::ranges::equal(gold.words, given.words, {}, SpellingOf, SpellingOf)) continue;
        const std::vector<PhraseDiagram> diagrams = PhraseDiagramsOf(given, &gold, row->name);
        if (diagrams.size() > 1)
          figures += Concat("<div class=\"scroll\">", DrawSvg(diagrams), "</div>\n");
      }
      if (!figures.empty())
        html += Concat("<details", shown++ < 3 ? " open" : "", "><summary>", place + 1, ". ",
                       EscapeXml(study.task.InputOf(study.gold, static_cast<int>(place))),
                       "</summary>\n", figures, "</details>\n");
    }
    if (html.empty()) return {};
    return {Concat("<section id=\"sentences\"><h2>Sentences</h2>\n<p class=\"note\">The first "
                   "wrong trees of up to ",
                   kLongestShown, " words. A × marks a phrase that the other tree lacks.</p>\n",
                   html, "</section>\n"),
            ""};
  }

  BracketConvention convention_;
  std::vector<Measure> measures_ = {
      {"f1", "F1", "the harmonic mean of precision and recall", F1, true},
      {"precision", "Precision", "predicted brackets that are right",
       Share<kRightBrackets, kGivenBrackets>},
      {"recall", "Recall", "gold brackets that were found", Share<kRightBrackets, kGoldBrackets>},
      {"f1_up_to_40", "F1≤40", "F1 on the sentences of up to 40 words", ShortF1},
      {"complete_match", "Complete", "sentences with every bracket right",
       Share<kCompleteMatches, kValidSentences>},
      {"crossing", "Crossing", "brackets in a sentence that cross a gold one; fewer is better",
       MeanCrossings},
      {"tagging", "Tagging", "words with the right tag", Share<kRightTags, kTaggedWords>}};
};

}  // namespace

std::unique_ptr<Scorer> NewBracketScorer(BracketConvention convention) {
  return std::make_unique<BracketScorer>(convention);
}

}  // namespace arcwise
