#include "cli/trace_view.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace arcwise {
namespace {

using TraceJson = nlohmann::ordered_json;

TraceJson StepJson(const TraceView& view, const MoveStep& step) {
  TraceJson json = {
      {"stack", step.stack}, {"front", step.front}, {"move", view.NameOf(step.options[0])}};
  if (step.head != kNoHead) json["arc"] = {{"head", step.head}, {"dependent", step.dependent}};
  for (const MoveStep::Option& option : step.options) {
    json["options"].push_back({{"move", view.NameOf(option)},
                               {"score", step.is_scored ? TraceJson(option.score) : TraceJson()},
                               {"wrong", !option.is_right}});
  }
  for (const WeightedFeature& feature : view.FeaturesOf(step)) {
    json["features"].push_back({{"name", feature.name}, {"lead", feature.weight}});
  }
  return json;
}

TraceJson TrellisJson(const Trellis& trellis) {
  TraceJson json = {{"title", trellis.title}};
  for (const Trellis::Cell& cell : trellis.cells) {
    json["cells"].push_back({{"word", cell.word},
                             {"tag", cell.tag},
                             {"score", cell.score},
                             {"path_score", cell.path_score},
                             {"previous", cell.previous},
                             {"chosen", cell.is_chosen}});
  }
  return json;
}

TraceJson WordJson(const TraceView& view, int id) {
  const TracedSentence& traced = view.traced;
  const Word& word = traced.parsed.words[id - 1];
  TraceJson json = {{"id", id}, {"form", word.form}, {"upos", word.upos}};
  if (traced.gold) json["gold_upos"] = traced.gold->words[id - 1].upos;
  if (!traced.trellises.empty() || !traced.trace.symbols.empty()) return json;
  json["head"] = word.head;
  json["deprel"] = word.deprel;
  if (traced.gold) {
    json["gold_head"] = traced.gold->words[id - 1].head;
    json["gold_deprel"] = traced.gold->words[id - 1].deprel;
  }
  for (const auto& [head, score] : view.CandidatesOf(id))
    json["candidates"].push_back(
        {{"head", head}, {"score", score ? TraceJson(*score) : TraceJson()}});
  return json;
}

}  // namespace

std::string TraceView::Json() const {
  TraceJson json = {{"sentence", caption}};
  for (int id = 1; id <= traced.parsed.length(); ++id) json["words"].push_back(WordJson(*this, id));
  for (const MoveStep& step : traced.trace.steps) json["steps"].push_back(StepJson(*this, step));
  for (const Trellis& trellis : traced.trellises) json["trellises"].push_back(TrellisJson(trellis));
  for (const auto& [symbol, attention] : traced.trace.symbols)
    json["symbols"].push_back({{"symbol", symbol}, {"attention", attention}});
  if (traced.gold && !traced.trace.steps.empty()) {
    const size_t wrong = FirstWrongStep();
    json["first_wrong_step"] =
        wrong < traced.trace.steps.size() ? TraceJson(wrong + 1) : TraceJson();
    json["out_of_reach"] = OutOfReach();
    json["too_many_roots"] = traced.has_too_many_roots;
  }
  return json.dump(-1, ' ', false, TraceJson::error_handler_t::replace) + "\n";
}

size_t TraceView::FirstWrongStep() const {
  const std::vector<MoveStep>& steps = traced.trace.steps;
  return std::ranges::find_if(steps,
                              [](const MoveStep& step) { return !step.options[0].is_right; }) -
         steps.begin();
}

std::vector<int> TraceView::OutOfReach() const {
  if (!traced.gold || traced.trace.steps.empty()) return {};
  const std::vector<int> heads = HeadsOf(*traced.gold);
  const Dominance dominance(heads);
  std::vector<int> words;
  for (int word = 1; word < std::ssize(heads); ++word) {
    if (dominance.IsCrossing(heads[word], word)) words.push_back(word);
  }
  return words;
}

std::vector<int> TraceView::WrongWords() const {
  std::vector<int> words;
  for (int i = 0; traced.gold && i < traced.parsed.length(); ++i) {
    const Word& given = traced.parsed.words[i];
    const Word& wanted = traced.gold->words[i];
    const bool has_labels = given.deprel != kBlank && wanted.deprel != kBlank;
    if (given.head != wanted.head || (has_labels && given.deprel != wanted.deprel))
      words.push_back(i + 1);
  }
  return words;
}

std::vector<HeadCandidate> TraceView::CandidatesOf(int word) const {
  if (traced.trace.candidates.empty()) return {};
  const int chosen = traced.parsed.words[word - 1].head;
  const int gold = traced.gold ? traced.gold->words[word - 1].head : kNoHead;
  std::vector<HeadCandidate> shown;
  for (const HeadCandidate& candidate : traced.trace.candidates[word]) {
    if ((shown.size() < top && candidate.score) || candidate.head == chosen ||
        candidate.head == gold)
      shown.push_back(candidate);
  }
  return shown;
}

std::span<const WeightedFeature> TraceView::FeaturesOf(const MoveStep& step) const {
  return std::span(step.features).first(std::min(top, step.features.size()));
}

std::string TraceView::NameOf(const MoveStep::Option& option) const {
  return option.label == kNoLabel ? Concat(option.move)
                                  : Concat(option.move, "(", (*labels)[option.label], ")");
}

}  // namespace arcwise
