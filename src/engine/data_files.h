#ifndef ARCWISE_ENGINE_DATA_FILES_H_
#define ARCWISE_ENGINE_DATA_FILES_H_

#include <filesystem>
#include <string>
#include <vector>

#include "io/inputs.h"

namespace arcwise {

// The files of each split of a treebank. A large split comes in several.
struct TreebankFiles {
  std::vector<std::string> train;
  std::vector<std::string> dev;
  std::vector<std::string> test;
};

// Sorts the data files in a folder by the word "train", "dev" or "test" in their names, as in
// cs_pdt-ud-train-a.conllu or dev.conll.gz. Any split may come out empty. Predictions are left out:
// signed files, and those with the same words as another file whose name theirs extends, as
// x-test.out.conllu does. Fails if two other files of a split have the same words.
TreebankFiles FindTreebankFiles(const std::string& folder, const std::string& encoding);

// Replaces each folder among the paths with the data files in it and below it, in order of name.
// Fails if it has none, or holds more than one split of a treebank.
void ExpandFolders(Inputs& inputs);

// The name of a file without .gz or the like.
std::filesystem::path WithoutCompression(const std::filesystem::path& name);

// In lower case, and before that of any compression.
std::string ExtensionOf(const std::filesystem::path& name);

// Whether its extension is that of a table, such as .csv or .tsv.gz.
bool IsNamedAsTable(const std::string& path);

// Whether it is that of trees, such as .conllu or .mrg.gz.
bool IsNamedAsTreebank(const std::string& path);

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_DATA_FILES_H_
