#include "eval/evaluate.h"

#include <algorithm>
#include <deque>

#include "base/error.h"
#include "base/unicode.h"
#include "conll/reader.h"
#include "conll/tree.h"

namespace arcwise {
namespace {

constexpr std::string_view kAdvice = "; the files must hold the same text";

// A word for a message.
struct Citation {
  std::string form;
  std::string place;
};

// The word whose token holds a byte of the text.
Citation Cite(const Stretch& stretch, size_t offset) {
  const auto word =
      std::ranges::find_if(stretch.words, [&](auto& placed) { return placed.span.end > offset; });
  const auto span =
      std::ranges::find_if(stretch.sentence_spans, [&](auto& each) { return each.end > offset; });
  const Sentence& sentence = stretch.sentences[span - stretch.sentence_spans.begin()];
  return {Quote(word->word->form),
          sentence.Place(static_cast<int>(word->word - sentence.words.data()))};
}

// Reads one system's file in step with the gold one, and holds only what it cannot score yet.
class SystemScorer {
 public:
  using Observer = std::function<void(const Sentence& gold, const Sentence& parsed)>;

  using Source = std::move_only_function<std::optional<Sentence>()>;

  SystemScorer(std::string path, Source next, const Convention& convention, Observer observe,
               StretchObserver observe_stretch = {})
      : path_(std::move(path)),
        next_(std::move(next)),
        convention_(convention),
        observe_(std::move(observe)),
        observe_stretch_(std::move(observe_stretch)) {}

  void Add(const Sentence& wanted) {
    gold_.Add(wanted);
    while (system_.text.size() < gold_.text.size()) {
      ReadSentence();
      if (result_.has_same_words) ScoreIfSameWords(wanted);
      CheckSameText();
    }
    CheckSameText();
    if (IsSettled()) Score();
  }

  Evaluation Finish(std::string_view gold_path) {
    if (system_.text.size() == gold_.text.size()) {
      if (std::optional<Sentence> extra = next_()) system_.Add(std::move(*extra));
    }
    if (system_.text.size() > gold_.text.size()) {
      const Citation extra = Cite(system_, gold_.text.size());
      Fail(extra.place, ": found ", extra.form, " after the end of ", gold_path, kAdvice);
    }
    Score();
    return result_;
  }

 private:
  void ReadSentence() {
    std::optional<Sentence> given = next_();
    if (!given) {
      const Citation wanted = Cite(gold_, system_.text.size());
      Fail(path_, ": found the end of the file, expected ", wanted.form, " as at ", wanted.place,
           kAdvice);
    }
    CheckTree(*given);
    system_.Add(std::move(*given));
  }

  void ScoreIfSameWords(const Sentence& wanted) {
    result_.has_same_words = HaveSameWords(wanted, system_.sentences.back());
    if (!result_.has_same_words) return;
    result_.Add(wanted, system_.sentences.back(), convention_);
    if (observe_) observe_(wanted, system_.sentences.back());
    if (gold_.text == system_.text) return;
    // A format without multiword tokens has "de le" for "du", and is right all the same.
    gold_.IgnoreLastTokens();
    system_.IgnoreLastTokens();
  }

  void CheckSameText() {
    const size_t shared = std::min(gold_.text.size(), system_.text.size());
    while (checked_ < shared && gold_.text[checked_] == system_.text[checked_]) ++checked_;
    if (checked_ == shared) return;
    const Citation given = Cite(system_, checked_);
    const Citation wanted = Cite(gold_, checked_);
    Fail(given.place, ": found ", given.form, ", expected ", wanted.form, " as at ", wanted.place,
         kAdvice);
  }

  // Whether both end in the same token, so that nothing that follows can change their alignment.
  bool IsSettled() const { return gold_.token_spans.back() == system_.token_spans.back(); }

  void Score() {
    Align(gold_, system_);
    result_.aligned.Add(gold_, system_, convention_);
    if (observe_stretch_ && !gold_.sentences.empty())
      observe_stretch_(result_.aligned, static_cast<int>(gold_.sentences.size()));
    gold_.Clear();
    system_.Clear();
    checked_ = 0;
  }

  std::string path_;
  Source next_;
  Convention convention_;
  Observer observe_;
  StretchObserver observe_stretch_;
  Stretch gold_;
  Stretch system_;
  size_t checked_ = 0;
  Evaluation result_;
};

}  // namespace

bool HaveSameWords(const Sentence& first, const Sentence& second) {
  return std::ranges::equal(first.words, second.words, {}, &Word::form, &Word::form);
}

void EvaluateStretches(std::span<const Sentence> gold, std::span<const Sentence> system,
                       const Convention& convention, const StretchObserver& observe) {
  const auto next = [&]() -> std::optional<Sentence> {
    if (system.empty()) return std::nullopt;
    return std::exchange(system, system.subspan(1)).front();
  };
  SystemScorer scorer("the parse", next, convention, {}, observe);
  for (const Sentence& wanted : gold) scorer.Add(wanted);
  scorer.Finish("the gold data");
}

std::vector<Evaluation> Evaluate(const Inputs& gold, std::span<const std::string> systems,
                                 const Convention& convention, const SentenceObserver& observe) {
  SentenceReader gold_reader(gold);
  std::deque<SystemScorer> scorers;
  for (size_t i = 0; i < systems.size(); ++i) {
    scorers.emplace_back(
        systems[i],
        [reader = std::make_unique<SentenceReader>(Inputs{{systems[i]}, gold.encoding})] {
          return reader->Next();
        },
        convention, observe ? std::bind_front(observe, i) : SystemScorer::Observer());
  }

  std::optional<Sentence> wanted = gold_reader.Next();
  if (!wanted) Fail(gold.paths[0], ": found no sentences, expected a treebank");
  for (; wanted; wanted = gold_reader.Next()) {
    CheckTree(*wanted);
    for (SystemScorer& scorer : scorers) scorer.Add(*wanted);
  }
  std::vector<Evaluation> evaluations;
  evaluations.reserve(scorers.size());
  for (SystemScorer& scorer : scorers) evaluations.push_back(scorer.Finish(gold.paths[0]));
  return evaluations;
}

}  // namespace arcwise
