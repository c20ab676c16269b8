#include "arcwise/pipe.h"

#include <atomic>
#include <chrono>
#include <future>

#include <unistd.h>
#include <array>
#include "base/error.h"
#include "base/threads.h"
#include "library/batch.h"
#include "library/input_parts.h"
#include "library/parts.h"

namespace arcwise::v1 {

// Up to three batches are under way: the caller takes the outcomes of one and gathers the inputs of
// another, while a third is parsed.
class Pipe::State {
 public:
  State(Model model, ParseOptions options)
      : model_(std::move(model)),
        options_(std::move(options)),
        poll_(std::exchange(options_.poll, [this] { ThrowIfStopped(); })),
        words_in_batch_(kGroupsForThread * kWordsInGroup * CountThreads(options_.threads)) {}

  // The future then waits for the batch to notice.
  ~State() {
    stopped_ = true;
    if (IsForked()) AbandonBatch();
  }

  void Push(Input input) {
    gathered_words_ += EstimateWords(input);
    gathered_.push_back(std::move(input));
    if (gathered_words_ >= words_in_batch_ && !running_.valid()) Start();
  }

  std::vector<Sentence> Pop() {
    if (empty()) FailUsage("found an empty pipe; push an input for each pop");
    if (!ready()) TakeNextBatch();
    return std::move(outcomes_[next_outcome_++]).Take();
  }

  bool empty() const { return !ready() && !running_.valid() && gathered_.empty(); }
  bool full() const { return ready() || gathered_words_ >= words_in_batch_; }
  bool ready() const { return next_outcome_ < outcomes_.size(); }

 private:
  // With fewer, the threads wait longer for each other at the end of a batch.
  static constexpr size_t kGroupsForThread = 12;

  struct Stopped {};

  void ThrowIfStopped() const {
    if (stopped_) throw Stopped();
  }

  void Start() {
    gathered_words_ = 0;
    running_inputs_ = std::exchange(gathered_, {});
    Launch();
  }

  void Launch() {
    process_ = getpid();
    running_ = std::async(std::launch::async,
                          [this] { return ParseBatch(model_, running_inputs_, options_); });
  }

  // In the child of a fork, the batch has no threads and will never end.
  bool IsForked() const { return running_.valid() && process_ != getpid(); }
  void AbandonBatch() {
    alignas(decltype(running_)) std::array<std::byte, sizeof running_> never_destroyed;
    new (never_destroyed.data()) auto(std::move(running_));
  }

  void TakeNextBatch() {
    if (IsForked()) {
      AbandonBatch();
      Launch();
    }
    using std::chrono_literals::operator""ms;
    if (!running_.valid()) Start();
    while (running_.wait_for(20ms) != std::future_status::ready) poll_();
    std::vector<Outcome> outcomes = running_.get();
    if (!gathered_.empty()) Start();
    outcomes_ = std::move(outcomes);
    next_outcome_ = 0;
  }

  Model model_;
  ParseOptions options_;  // For the batches.
  Poll poll_;             // The caller's.
  size_t words_in_batch_;
  std::vector<Input> gathered_;
  size_t gathered_words_ = 0;
  std::vector<Outcome> outcomes_;
  size_t next_outcome_ = 0;
  std::vector<Input> running_inputs_;
  pid_t process_ = 0;
  std::atomic<bool> stopped_ = false;
  std::future<std::vector<Outcome>> running_;  // Last, as it uses the others.
};

Pipe::Pipe(Model model, ParseOptions options) {
  model.parts().Check(options);
  state_ = std::make_unique<State>(std::move(model), std::move(options));
}

Pipe::Pipe(Pipe&& other) noexcept = default;
Pipe& Pipe::operator=(Pipe&& other) noexcept = default;
Pipe::~Pipe() = default;

void Pipe::Push(Input input) { state_->Push(std::move(input)); }
std::vector<Sentence> Pipe::Pop() { return state_->Pop(); }
bool Pipe::empty() const { return state_->empty(); }
bool Pipe::full() const { return state_->full(); }
bool Pipe::ready() const { return state_->ready(); }

}  // namespace arcwise::v1
