#include "cli/grammar_answer.h"

#include <format>
#include <utility>

#include "base/strings.h"
#include "report/json.h"

namespace arcwise {
namespace {

std::string TextOf(const v1::Reading& reading) {
  const std::optional<double> score = reading.log_probability;
  return Concat(score ? std::format("# log probability = {:.10g}\n", *score) : "", reading.brackets,
                "\n");
}

}  // namespace

GrammarAnswer::GrammarAnswer(const v1::Grammar& grammar, const std::vector<std::string>& words,
                             const Wanted& wanted)
    : wanted_(wanted), left_(wanted.trees) {
  if (left_ == 1 && !wanted.json && grammar.has_probabilities()) {
    if (const std::optional<v1::Reading> best = grammar.Best(words)) {
      text_ = Concat(TextOf(*best), "\n");
      return;
    }
  }
  const v1::Forest forest = grammar.Parse(words);
  if (!words.empty()) problem_ = forest.problem();
  if (left_ < 0 && forest.is_endless()) {
    problem_ += "; giving the first, and --nbest N gives more";
    left_ = 1;
  }
  if (left_ != 0) readings_ = forest.readings();
  text_ = wanted.json ? JsonHead(forest, words, grammar.has_probabilities()) : Figures(forest);
  Render();
}

void GrammarAnswer::WriteTo(OutputFile& output) {
  for (; !text_.empty(); Render()) output.Write(std::exchange(text_, ""));
}

std::string GrammarAnswer::Figures(const v1::Forest& forest) const {
  std::vector<std::string> figures;
  if (wanted_.count) figures.push_back(forest.Count());
  if (wanted_.probability) figures.push_back(std::format("{:.10g}", forest.LogProbability()));
  return figures.empty() ? "" : Join(figures, "\t") + "\n";
}

// The count may be too large for any number that a JSON library writes.
std::string GrammarAnswer::JsonHead(const v1::Forest& forest, const std::vector<std::string>& words,
                                    bool has_probabilities) const {
  Json head = {{"words", words}};
  if (has_probabilities || wanted_.probability) head["log_probability"] = forest.LogProbability();
  if (!forest.problem().empty()) head["problem"] = forest.problem();
  const std::string text = Dump(head, -1);
  return Concat(text.substr(0, text.rfind('}')),
                ",\"count\":", forest.is_endless() ? "null" : forest.Count(),
                readings_ ? ",\"trees\":[" : "}\n");
}

void GrammarAnswer::Render() {
  constexpr size_t kBytesAtOnce = 1 << 16;
  while (readings_ && text_.size() < kBytesAtOnce) {
    const std::optional<v1::Reading> reading = left_-- != 0 ? readings_->Next() : std::nullopt;
    if (!reading) {
      readings_.reset();
      text_ += wanted_.json ? "]}\n" : "\n";
    } else if (wanted_.json) {
      Json tree = {{"brackets", reading->brackets}};
      if (reading->log_probability) tree["log_probability"] = *reading->log_probability;
      text_ += Concat(std::exchange(separator_, ","), tree.dump());
    } else {
      text_ += TextOf(*reading);
    }
  }
}

}  // namespace arcwise
