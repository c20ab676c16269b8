#include "api/parsing.h"

#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <exception>

#include "base/error.h"
#include "conll/writer.h"

namespace arcwise {
namespace {

// Enough to fill vector lanes with sentences, and few enough to leave the cache to the model.
constexpr int kWordsAtOnce = 3000;

// A block on its way through the pipeline. An error travels with it, so that the first one in the
// input is the one reported, after all that came before it is written.
struct Job {
  std::shared_ptr<const Block> block;
  std::string output;
  Skipped skipped;
  StreamCounts counts;
  std::exception_ptr error;
};

void Process(Annotator& annotator, bool skips, Job& job) {
  Skipped* skipped = skips ? &job.skipped : nullptr;
  std::vector<Sentence> sentences = ReadSentences(job.block, skipped);
  annotator.Parse(sentences, skipped);
  job.output.clear();
  WriteSentences(sentences, job.output);
  job.counts = {};
  for (const Sentence& sentence : sentences) {
    job.counts.sentences += sentence.words.empty() ? 0 : 1;
    job.counts.words += sentence.length();
  }
}

}  // namespace

Annotator::Annotator(Model model)
    : model_(std::move(model)),
      tag_check_(model_.scheme(), model_.parser().needs()),
      worker_(model_.parser().NewWorker()) {}

void Annotator::Parse(std::span<Sentence> sentences, Skipped* skipped) {
  tag_check_.CheckTagSet(sentences);
  size_t first = 0;
  int words = 0;
  const auto parse_up_to = [&](size_t end) {
    if (first < end) worker_->Parse(sentences.subspan(first, end - first));
    first = end;
    words = 0;
  };
  for (size_t i = 0; i < sentences.size(); ++i) {
    if (!sentences[i].words.empty() && !tag_check_.LacksTags(sentences[i])) {
      words += sentences[i].length();
      if (words >= kWordsAtOnce) parse_up_to(i + 1);
      continue;
    }
    parse_up_to(i);
    ++first;
    if (sentences[i].words.empty()) continue;
    if (skipped == nullptr) Fail(TagCheck::LackMessage(sentences[i]));
    skipped->push_back(TagCheck::LackMessage(sentences[i]));
  }
  parse_up_to(sentences.size());
}

void ParseAll(const Model& model, std::span<Sentence> sentences) {
  constexpr size_t kSentencesAtOnce = 200;
  tbb::enumerable_thread_specific<Annotator> annotators(model);
  tbb::parallel_for(size_t{0}, sentences.size(), kSentencesAtOnce, [&](size_t first) {
    annotators.local().Parse(
        sentences.subspan(first, std::min(kSentencesAtOnce, sentences.size() - first)));
  });
}

StreamCounts ParseStream(const Model& model, const Stream& stream) {
  tbb::enumerable_thread_specific<Annotator> annotators(model);
  // Jobs end in order and no more than these are under way, so a ring of them can be reused.
  std::vector<Job> jobs(3 * static_cast<size_t>(tbb::this_task_arena::max_concurrency()));
  size_t started = 0;
  bool read_failed = false;
  StreamCounts counts;

  const auto read = [&](tbb::flow_control& control) {
    Job& job = jobs[started++ % jobs.size()];
    try {
      job.block = read_failed ? nullptr : stream.read();
      if (!job.block) control.stop();
    } catch (const Error&) {
      job.error = std::current_exception();
      read_failed = true;
    }
    return &job;
  };
  const auto parse = [&](Job* job) {
    try {
      if (!job->error) Process(annotators.local(), static_cast<bool>(stream.skip), *job);
    } catch (const Error&) {
      job->error = std::current_exception();
    }
    return job;
  };
  const auto write = [&](Job* job) {
    if (job->error) std::rethrow_exception(job->error);
    for (const std::string& message : std::exchange(job->skipped, {})) stream.skip(message);
    stream.write(job->output);
    counts.sentences += job->counts.sentences;
    counts.words += job->counts.words;
    job->block.reset();
  };
  tbb::parallel_pipeline(
      jobs.size(), tbb::make_filter<void, Job*>(tbb::filter_mode::serial_in_order, read) &
                       tbb::make_filter<Job*, Job*>(tbb::filter_mode::parallel, parse) &
                       tbb::make_filter<Job*, void>(tbb::filter_mode::serial_in_order, write));
  return counts;
}

}  // namespace arcwise
