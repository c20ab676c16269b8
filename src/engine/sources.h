#ifndef ARCWISE_ENGINE_SOURCES_H_
#define ARCWISE_ENGINE_SOURCES_H_

#include <string>

#include "io/inputs.h"
#include "model/trainer.h"

namespace arcwise {

// What a user has named to be parsed, searched or classified, with any folders opened.
struct Sources {
  enum class Kind { kTrees, kTexts, kTables };

  // What the user has said of them.
  enum class Hint {
    kNone,
    kText,    // They are no treebank.
    kLines,   // They are no table either, unless a column is named.
    kTrees,   // A file that is named by itself is no plain text.
    kTables,  // Such a file is a table.
  };

  // All the files are of one kind. A folder has trees if any file in it is named so, or else texts,
  // or else tables. `warn` hears of those among its texts or tables that are left out.
  static Sources Find(Inputs inputs, std::string id_column, Hint hint, const Listener& warn);

  Inputs inputs;
  std::string id_column;
  Kind kind;
  bool has_documents;  // Whether there may be more than one file or row.
  bool names_files;    // Whether the user named several text files.
};

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_SOURCES_H_
