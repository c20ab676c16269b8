#ifndef ARCWISE_TRAIN_H_
#define ARCWISE_TRAIN_H_

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arcwise/export.h"
#include "arcwise/model.h"
#include "arcwise/monitor.h"

namespace arcwise::v1 {

// The options of `arcwise train`.
struct TrainOptions {
  // FAMILY[:PRESET][,SETTING=VALUE]... By default it is transition:fast, or the parser of `from`.
  std::optional<std::string> parser = {};
  std::map<std::string, std::string, std::less<>> settings = {};  // As in {{"epochs", "5"}}.

  std::vector<std::filesystem::path> dev = {};  // Trees to score after each epoch.
  std::optional<Model> from = {};               // A model to go on training, with its settings.

  // Whether to learn to tokenise, tag and lemmatise as well. With `from` and no "epochs" setting,
  // these stages are added to that parser, which is left as it is.
  bool pipeline = false;
  std::optional<std::string> tagger = {};  // Of a pipeline: "perceptron", the default, or "hmm".

  // A model file to write. It is checked before training starts, and until training ends the state
  // is kept beside it, in OUTPUT.checkpoint.
  std::optional<std::filesystem::path> output = {};
  int checkpoint_every = 10;  // The least seconds between checkpoints.
  bool resume = false;        // Whether to go on from the checkpoint of the same call.

  std::string encoding = {};  // Of the treebank files. Empty for UTF-8.
  bool skip_invalid = false;  // Whether to leave out an invalid sentence, and warn of it.
  int threads = 0;            // 0 is all the cores.
  Monitor monitor = {};
  Poll poll = [] {};

  // A pipeline whose tokeniser the new one takes. Brackets have no raw text to learn one from.
  std::optional<Model> tokenizer = {};

  // For a table of labelled texts: the classifier, named as a parser is, by default "linear"; and
  // the columns, by name or by number from 1, if they are not "text" and "label".
  std::optional<std::string> classifier = {};
  std::string text_column = {};
  std::string label_column = {};

  // More files to learn from, which a model labelled. They are streamed, and may be of any size.
  std::vector<std::filesystem::path> silver = {};
};

// The same files and options give the same model on one kind of processor, with any number of
// threads.
ARCWISE_EXPORT Model Train(const std::vector<std::filesystem::path>& files,
                           const TrainOptions& options = {});

}  // namespace arcwise::v1

#endif  // ARCWISE_TRAIN_H_
