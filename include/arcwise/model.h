#ifndef ARCWISE_MODEL_H_
#define ARCWISE_MODEL_H_

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "arcwise/export.h"
#include "arcwise/input.h"
#include "arcwise/monitor.h"
#include "arcwise/sentence.h"

namespace arcwise::v1 {

struct ParseOptions {
  TextMode mode = TextMode::kText;  // Of plain text.
  bool retag = false;               // Whether to predict the tags and lemmas that are given, too.
  bool confidence = false;          // Whether to give each arc its probability, in MISC too.
  int threads = 0;                  // 0 is all the cores. No result depends on the number.
  Poll poll = [] {};
};

// How Model::ParseFiles reads and writes.
struct FileOptions {
  bool text = false;          // Whether the files are plain text, not CoNLL.
  bool offsets = false;       // Whether MISC gives each token's TokenRange in plain text.
  bool json = false;          // Whether to write JSON lines, not CoNLL.
  int nbest = 0;              // If set, the most ranked trees to write. It needs a beam.
  std::string encoding = {};  // Of the files. Empty for UTF-8.
  bool skip_invalid = false;  // Whether to go on past an invalid sentence, and warn of it.
  Monitor monitor = {};
  bool csv = false;  // Whether to write CSV, with a row for each word.

  // Of a table, by name or by number from 1. They are "text" and "id" by default, and where there
  // is no such id a row has its number.
  std::string text_column = {};
  std::string id_column = {};

  bool conllu = false;  // Whether to write CoNLL-U even if the input has other columns.
};

// The sentences of one file, one row of a table, or one "# newdoc" of a treebank.
struct Document {
  std::string id;
  std::vector<Sentence> sentences;
};

// A trained parser; in a pipeline, with a tokeniser, a tagger and a lemmatiser. It is immutable,
// copies share everything, and any number of threads may use it at once.
class ARCWISE_EXPORT Model {
 public:
  // The built-in English pipeline. As nobody chose it, it refuses text in another language.
  static Model Load();

  // A model file. Unless there is such a file, "english", "english-accurate" and "english-phrases"
  // name the built-in models, which then take any text, and a language or a treebank names the
  // model that Get() has made for it.
  static Model Load(const std::filesystem::path& path);

  // The contents of a model file.
  static Model FromBytes(std::string bytes);
  std::string_view bytes() const;

  // The file appears whole or not at all. It never replaces a treebank.
  void Save(const std::filesystem::path& path) const;

  // As in "transition:fast", followed by the settings that differ from that preset's.
  std::string parser() const;

  bool is_pipeline() const;

  // Whether it was trained on brackets, and so gives each sentence a tree() and no heads.
  bool gives_phrases() const;

  // Whether it was trained on labelled texts. It then parses nothing: make a Classifier of it.
  bool is_classifier() const;

  // Whether it came from Load() with no path.
  bool is_default() const;

  // Sets the head and deprel of each word. A pipeline first fills the blank tags and lemmas of each
  // sentence in which some word has no UPOS. A short input is parsed on the calling thread.
  std::vector<Sentence> Parse(const Input& input, const ParseOptions& options = {}) const;

  // What `arcwise parse` does: streams files, folders and tables, compressed or not, in bounded
  // memory. The path "-" is standard input or output. An output file appears whole or not at all.
  void ParseFiles(const std::vector<std::filesystem::path>& inputs,
                  const std::filesystem::path& output, const FileOptions& files = {},
                  const ParseOptions& options = {}) const;

  // The same into memory. A document without words is left out.
  std::vector<Document> ParseDocuments(const std::vector<std::filesystem::path>& inputs,
                                       const FileOptions& files = {},
                                       const ParseOptions& options = {}) const;

  // For the library's own use.
  struct Parts;
  explicit Model(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}
  const Parts& parts() const { return *parts_; }

 private:
  std::shared_ptr<const Parts> parts_;
};

}  // namespace arcwise::v1

#endif  // ARCWISE_MODEL_H_
