#include "api/parsing.h"

#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <exception>

#include "api/confidence.h"
#include "api/ranking.h"
#include "base/error.h"
#include "conll/json_writer.h"
#include "conll/writer.h"

namespace arcwise {
namespace {

// A part of the input on its way through the stages. An error travels with it, so that the first
// one in the input is the one reported, after all that came before it is written.
struct Job {
  std::optional<Chunk> chunk;
  std::unique_ptr<TokenizedChunk> tokens;
  int64_t first_id = 0;
  std::shared_ptr<const Block> block;
  std::vector<Sentence> sentences;  // Kept only to be inspected.
  std::string output;
  Skipped skipped;
  StreamCounts counts;
  std::exception_ptr error;
};

void CheckHasMisc(std::span<const Sentence> sentences) {
  for (const Sentence& sentence : sentences) {
    if (sentence.words.empty() || sentence.block->layout.Has(Column::kMisc)) continue;
    Fail(sentence.Place(),
         ": found no MISC column to hold confidences; add one, or write JSON Lines");
  }
}

// The stages of a stream, in order. Only Tokenize() and Parse() run on many threads at once.
class Stages {
 public:
  Stages(const Model& model, const Stream& stream) : stream_(stream), annotators_(model) {
    if (stream.gives_confidence && stream.ranks > 0)
      FailUsage("confidences are those of the best tree; ask for them or for ranked trees");
    if (stream.gives_confidence) calibration_ = CalibrationOf(model);
    if (stream.ranks != 0) CheckRanks(model, stream.ranks);
  }

  // False at the end.
  bool Read(Job& job) {
    if (stream_.read_text) return (job.chunk = stream_.read_text()).has_value();
    return (job.block = stream_.read()) != nullptr;
  }

  void Tokenize(Job& job) {
    job.tokens = annotators_.local().Tokenize(std::move(*job.chunk), stream_.text, SkippedOf(job));
  }

  void Number(Job& job) {
    job.first_id = std::exchange(next_id_, next_id_ + job.tokens->sentences());
  }

  void Parse(Job& job) {
    if (job.tokens) job.block = std::exchange(job.tokens, nullptr)->ToBlock(job.first_id);
    Skipped* skipped = SkippedOf(job);
    std::vector<Sentence> sentences = ReadSentences(std::exchange(job.block, nullptr), skipped);
    if (stream_.retags) RemoveTags(sentences);
    job.output.clear();
    ParseInto(job.output, sentences, skipped);
    job.counts = {};
    for (const Sentence& sentence : sentences) {
      job.counts.sentences += sentence.words.empty() ? 0 : 1;
      job.counts.words += sentence.length();
    }
    if (stream_.inspect) job.sentences = std::move(sentences);
  }

  void Write(Job& job) {
    if (job.error) std::rethrow_exception(job.error);
    if (stream_.inspect) stream_.inspect(job.sentences);
    for (const std::string& message : std::exchange(job.skipped, {})) stream_.skip(message);
    stream_.write(job.output);
    counts_.sentences += job.counts.sentences;
    counts_.words += job.counts.words;
  }

  const StreamCounts& counts() const { return counts_; }

 private:
  Skipped* SkippedOf(Job& job) const { return stream_.skip ? &job.skipped : nullptr; }

  void ParseInto(std::string& output, std::span<Sentence> sentences, Skipped* skipped) {
    const auto write = stream_.writes_json ? WriteJsonLines : WriteSentences;
    Annotator& annotator = annotators_.local();
    if (stream_.ranks > 0)
      return write(ParseRanked(annotator, sentences, stream_.ranks, skipped), output);
    if (calibration_) {
      if (!stream_.writes_json) CheckHasMisc(sentences);
      ParseWithConfidence(annotator, *calibration_, sentences, skipped);
    } else {
      annotator.Parse(sentences, skipped);
    }
    write(sentences, output);
  }

  const Stream& stream_;
  std::optional<Calibration> calibration_;
  tbb::enumerable_thread_specific<Annotator> annotators_;
  int64_t next_id_ = 1;
  StreamCounts counts_;
};

tbb::filter<Job*, Job*> FilterOf(tbb::filter_mode mode, Stages& stages,
                                 void (Stages::*stage)(Job&)) {
  return {mode, [&stages, stage](Job* job) {
            try {
              if (!job->error) (stages.*stage)(*job);
            } catch (const Error&) {
              job->error = std::current_exception();
            }
            return job;
          }};
}

}  // namespace

void ParseAll(const Model& model, std::span<Sentence> sentences) {
  constexpr size_t kSentencesAtOnce = 200;
  tbb::enumerable_thread_specific<Annotator> annotators(model);
  tbb::parallel_for(size_t{0}, sentences.size(), kSentencesAtOnce, [&](size_t first) {
    annotators.local().Parse(
        sentences.subspan(first, std::min(kSentencesAtOnce, sentences.size() - first)));
  });
}

StreamCounts ParseStream(const Model& model, const Stream& stream) {
  using enum tbb::filter_mode;
  Stages stages(model, stream);
  // Jobs end in order and no more than these are under way, so a ring of them can be reused.
  std::vector<Job> jobs(3 * static_cast<size_t>(tbb::this_task_arena::max_concurrency()));
  size_t started = 0;
  bool read_failed = false;

  tbb::filter<void, Job*> chain(serial_in_order, [&](tbb::flow_control& control) {
    Job& job = jobs[started++ % jobs.size()];
    try {
      if (read_failed || !stages.Read(job)) control.stop();
    } catch (const Error&) {
      job.error = std::current_exception();
      read_failed = true;
    }
    return &job;
  });
  if (stream.read_text) {
    chain = chain & FilterOf(parallel, stages, &Stages::Tokenize) &
            FilterOf(serial_in_order, stages, &Stages::Number);
  }
  const tbb::filter<Job*, void> write(serial_in_order, [&](Job* job) { stages.Write(*job); });
  tbb::parallel_pipeline(jobs.size(), chain & FilterOf(parallel, stages, &Stages::Parse) & write);
  return stages.counts();
}

}  // namespace arcwise
