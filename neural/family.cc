#include "neural/family.h"

#include <filesystem>

#include "neural/input/vector_file.h"
#include "neural/parsing/parsers.h"
#include "neural/training/trainers.h"
#include "transition/search.h"

namespace arcwise {
namespace {

constexpr OneOf kYesOrNo = {"yes|no"};
constexpr Real kDropoutRate = {0, 0.9};
constexpr bool kAdjustable = true;

// Defaults are for classic, fast and accurate.
// clang-format off
std::vector<Setting> NeuralSettings() {
  return {
    // What the net reads.
    {"spelling", kYesOrNo, {"no", "yes", "yes"}, "read the case, affixes and shape of words"},
    {"morphology", kYesOrNo, {"no", "yes", "yes"}, "read UPOS, XPOS and FEATS, not one tag"},
    {"word-size", Whole{1, 1024}, {"50", "48", "100"},
     "size of a word's embedding, unless --embeddings gives it"},
    {"tag-size", Whole{1, 1024}, {"50", "32", "44"}, "size of a tag's or label's embedding"},
    {"embeddings", File{"none"}, {"none", "none", "none"},
     "pre-trained word vectors, as GloVe, word2vec or fastText text"},
    {"tune-embeddings", kYesOrNo, {"yes", "no", "no"}, "let training change those vectors", kAdjustable},
    {"embedding-words", Whole{0, 10000000}, {"100000", "100000", "100000"},
     "keep this many of those vectors, and any that the training data has"},
    {"window", OneOf{"chen-manning|compact"}, {"chen-manning", "compact", nullptr},
     "the places in a parser state that the net reads"},

    // Its shape.
    {"hidden", Whole{1, 1024}, {"200", "192", "128"},
     "units in each hidden layer, or in each direction of the encoder"},
    {"layers", Whole{1, 8}, {"1", "1", "2"}, "hidden or recurrent layers"},
    {"activation", OneOf{"cube|tanh|relu"}, {"cube", "relu", nullptr}, "of the hidden layers"},
    {"cell", OneOf{"lstm|gru"}, {nullptr, nullptr, "lstm"}, "of the recurrent layers"},
    {"arc-size", Whole{1, 1024}, {nullptr, nullptr, "128"},
     "units in each layer that scores arcs and labels"},

    // Parsing.
    SystemSetting({"arc-standard", "arc-hybrid", nullptr}),
    BeamSetting({"1", "1", nullptr}),
    {"labeller", OneOf{"net|perceptron"}, {"net", "perceptron", nullptr},
     "the net labels each move, or a perceptron the tree, restoring crossing arcs"},
    {"decoder", OneOf{"eisner|chu-liu-edmonds"}, {nullptr, nullptr, "chu-liu-edmonds"},
     "how the best tree is found", kAdjustable},
    {"crossing-margin", Real{0, 1000}, {nullptr, nullptr, "2"},
     "the lead in log-odds that a crossing tree needs over the best projective one", kAdjustable},
    {"precompute", Whole{0, 1000000}, {"4000", "6000", nullptr},
     "frequent words, and tags, whose products are made on loading; 0 makes none", kAdjustable},
    {"quantize", kYesOrNo, {"yes", "yes", "yes"}, "keep 8-bit weights, and parse in integers", kAdjustable},

    // Training.
    EpochsSetting({"15", "24", "40"}),
    PatienceSetting({"3", "12", "16"}),
    SeedSetting(),
    {"optimizer", OneOf{"adagrad|adam|muon|sgd"}, {"adagrad", "muon", "muon"},
       "the update rule; another one brings its own --rate and --decay", kAdjustable,
       {{"adagrad", "rate=0.02 decay=1e-8"}, {"adam", "rate=0.005 decay=0.1"},
        {"muon", "rate=0.005 decay=0.1"}, {"sgd", "rate=0.5 decay=1e-8 spread=0.2"}}},
    {"rate", Real{0, 100}, {"0.01", "0.005", "0.005"}, "the learning rate", kAdjustable},
    {"schedule", OneOf{"constant|linear"}, {"constant", "linear", "linear"},
     "linear warms the rate up, then lowers it to 0 by the last epoch", kAdjustable},
    {"decay", Real{0, 10}, {"1e-8", "0.2", "0.12"}, "the L2 penalty, or Adam's weight decay", kAdjustable},
    {"spread", Real{0, 10}, {"0.02", "0.02", "0.02"}, "standard deviation of new embeddings"},
    {"batch-words", Whole{1, 100000}, {"200", "1000", "1400"}, "the most words in a batch", kAdjustable},
    {"shards", Whole{1, 64}, {"2", "2", "4"},
     "parts of a batch, and so the most threads that can share it", kAdjustable},
    {"dropout", kDropoutRate, {"0.5", "0.12", "0.33"}, "share of the hidden units dropped", kAdjustable},
    {"input-dropout", kDropoutRate, {"0", "0.18", "0.25"}, "share of the embeddings' units dropped", kAdjustable},
    {"word-dropout", kDropoutRate, {"0", "0.1", "0.08"}, "share of the words shown as unknown", kAdjustable},
    {"rare-dropout", Real{0, 100}, {"0.5", "4", "2"},
     "with this as a, a word or tag seen n times is unknown with the chance a / (a + n)", kAdjustable},
    {"bare", Real{0, 1}, {"0", "0.4", "0.12"},
     "share of the training sentences shown without LEMMA, XPOS and FEATS"},
    {"untagged", Real{0, 1}, {nullptr, nullptr, "0.5"},
     "share of the training sentences shown without any tags, to be tagged"},
    {"consistency", Real{0, 100}, {nullptr, nullptr, "1"},
     "if above 0, show each sentence twice, and draw the two results together so strongly", kAdjustable},
    ExploreSetting({"0", "0.9", nullptr}),
  };
}
// clang-format on

bool HasWindow(const Settings& settings) { return settings.Has("window"); }

bool LearnsTags(const Settings& settings) {
  return !HasWindow(settings) && settings.Float("untagged") > 0;
}

// Reads the start of the file, unless it is a pipe, which could not be read again.
void CheckVectors(const std::string& path) {
  constexpr int kVectorsChecked = 100;
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(path, unreadable)) return;
  neural::VectorFile file(path);
  int checked = 0;
  while (checked < kVectorsChecked && file.Next()) ++checked;
}

void Check(const Settings& settings) {
  if (HasWindow(settings)) CheckSearchSettings(settings);
  if (settings.NamesFile("embeddings")) CheckVectors(settings.Text("embeddings"));
}

std::unique_ptr<Trainer> NewTrainer(const TrainingJob& job) {
  return HasWindow(job.settings) ? neural::NewWindowTrainer(job) : neural::NewBiaffineTrainer(job);
}

std::unique_ptr<Parser> Load(const Archive& archive, const Settings& settings,
                             const Scheme& scheme) {
  const auto load = HasWindow(settings) ? neural::LoadWindowParser : neural::LoadBiaffineParser;
  return load(archive, settings, scheme);
}

}  // namespace

const Family& NeuralFamily() {
  static const auto& family =
      *new Family{"neural",
                  NeuralSettings(),
                  Check,
                  NewTrainer,
                  Load,
                  {{"neural:fast", {{5, 43}, {-0.87F, 1.22F, 1.26F, 1.12F}}},
                   {"neural:accurate", {{5.3F, 7.2F}, {-0.42F, 1.12F, 0.25F, 2.71F}}}},
                  LearnsTags};
  return family;
}

}  // namespace arcwise
