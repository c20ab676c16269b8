#include "engine/stream.h"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <utility>

#include "base/error.h"
#include "base/in_order.h"
#include "base/threads.h"
#include "brackets/any_format.h"
#include "conll/tree.h"
#include "dependency/confidence.h"
#include "dependency/ranking.h"

namespace arcwise {
namespace {

// Runs `work` on a part that has no error so far, and keeps any error in the input for its turn.
template <typename Work>
void Attempt(InputPart& part, Work work) try {
  if (!part.error) work();
} catch (const Error&) {
  part.error = std::current_exception();
}

struct Job {
  Stream::Group group;
  std::vector<InputPart> parts = {};
  std::vector<Stream::Delivery> deliveries = {};
};

// The stages of a stream, in order. Only Tokenize() and Parse() run on many threads at once.
class StreamStages {
 public:
  // Without annotators, the trees are read.
  StreamStages(AnnotatorPool* annotators, const Stream& stream)
      : annotators_(annotators), stream_(stream), poll_(OnThisThreadOnly(stream.poll)) {
    if (annotators == nullptr) return;
    if (stream.gives_confidence && stream.ranks > 0)
      FailUsage("confidences are those of the best tree; ask for them or for ranked trees");
    if (stream.gives_confidence) calibration_ = CalibrationOf(annotators->model());
    if (stream.ranks != 0) CheckRanks(annotators->model(), stream.ranks);
  }

  void Run() {
    WithThreads(stream_.threads, [&] {
      OrderedStages<Job>::Run({.read = [&] { return Read(); },
                               .prepare = [&](Job& job) { Tokenize(job); },
                               .number = [&](Job& job) { Number(job); },
                               .work = [&](Job& job) { Parse(job); },
                               .finish = [&](Job& job) { Deliver(job); }},
                              CountThreads());
    });
  }

 private:
  std::optional<Job> Read() {
    Stream::Group group = stream_.read();
    return group ? std::optional<Job>(std::in_place, std::move(group)) : std::nullopt;
  }

  void Tokenize(Job& job) {
    poll_();
    job.parts = job.group();
    if (annotators_ == nullptr) return;
    annotators_->Lend([&](Annotator& annotator) {
      for (InputPart& part : job.parts) {
        if (!part.chunk) continue;
        Attempt(part, [&] {
          part.tokens = annotator.Tokenize(std::move(*part.chunk), stream_.text, SkippedOf(part));
        });
      }
    });
  }

  void Number(Job& job) {
    for (InputPart& part : job.parts) {
      if (std::exchange(input_, part.input) != part.input) next_id_ = 1;
      if (part.tokens) part.first_id = std::exchange(next_id_, next_id_ + part.tokens->sentences());
    }
  }

  void Parse(Job& job) {
    if (annotators_ == nullptr) {
      for (InputPart& part : job.parts) Attempt(part, [&] { ReadTrees(part); });
    } else {
      annotators_->Lend([&](Annotator& annotator) {
        for (InputPart& part : job.parts) Attempt(part, [&] { Split(part, annotator); });
        ParseTogether(job.parts, annotator);
      });
    }
    job.deliveries.resize(job.parts.size());
    for (auto [part, delivery] : std::views::zip(job.parts, job.deliveries)) {
      Attempt(part, [&] { delivery = stream_.render(part); });
      part.sentences = {};
    }
  }

  void Deliver(Job& job) const {
    for (auto [part, delivery] : std::views::zip(job.parts, job.deliveries))
      part.error ? stream_.fail(part) : delivery();
  }

  void ReadTrees(InputPart& part) const {
    part.sentences = SentencesOf(std::exchange(part.block, nullptr), SkippedOf(part));
    for (Sentence& sentence : part.sentences) {
      try {
        if (!sentence.has_phrases && !sentence.words.empty()) CheckTree(sentence);
      } catch (const Error& error) {
        if (!stream_.skips_invalid) throw;
        part.skipped.emplace_back(error.what());
        sentence.words.clear();
      }
    }
  }

  Skipped* SkippedOf(InputPart& part) const {
    return stream_.skips_invalid ? &part.skipped : nullptr;
  }

  void Split(InputPart& part, const Annotator& annotator) const {
    if (part.tokens) part.block = std::exchange(part.tokens, nullptr)->ToBlock(part.first_id);
    std::vector<Sentence> sentences =
        SentencesOf(std::exchange(part.block, nullptr), SkippedOf(part));
    if (stream_.retags) RemoveTags(sentences);
    annotator.Check(sentences, SkippedOf(part));
    part.sentences = std::move(sentences);
  }

  // Short inputs fill the vector lanes only together.
  void ParseTogether(std::span<InputPart> parts, Annotator& annotator) const {
    if (parts.size() == 1) return Annotate(parts[0].sentences, annotator);
    std::vector<Sentence> all;
    all.reserve(parts.size());
    for (InputPart& part : parts) all.append_range(part.sentences | std::views::as_rvalue);
    Annotate(all, annotator);
    auto next = all.begin();
    for (InputPart& part : parts) {
      for (Sentence& sentence : part.sentences) sentence = std::move(*next++);
    }
  }

  void Annotate(std::vector<Sentence>& sentences, Annotator& annotator) const {
    if (calibration_) return ParseWithConfidence(annotator, *calibration_, sentences);
    if (stream_.ranks == 0) return annotator.Parse(sentences);
    sentences = ParseRanked(annotator, sentences, stream_.ranks);
  }

  AnnotatorPool* annotators_;
  const Stream& stream_;
  std::function<void()> poll_;
  std::optional<Calibration> calibration_;
  size_t input_ = 0;
  int64_t next_id_ = 1;
};

}  // namespace

void ParseStream(AnnotatorPool& annotators, const Stream& stream) {
  StreamStages(&annotators, stream).Run();
}

void ReadStream(const Stream& stream) { StreamStages(nullptr, stream).Run(); }

Stream::Group GroupOf(InputPart part) {
  return [part = std::move(part)] mutable {
    std::vector<InputPart> parts;
    parts.push_back(std::move(part));
    return parts;
  };
}

}  // namespace arcwise
