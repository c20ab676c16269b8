#ifndef ARCWISE_TABLE_LABELLED_TEXT_H_
#define ARCWISE_TABLE_LABELLED_TEXT_H_

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "io/inputs.h"
#include "table/reader.h"

namespace arcwise {

// A text and its label, which is empty if it has none.
struct LabelledText {
  std::string text;
  std::string label = {};
  double probability = 0;  // Of a label that was predicted.

  // Where it came from, if from a file.
  std::shared_ptr<const TableLayout> layout = {};
  TableRow row = {};

  // Roughly its words, and at least 1.
  int length() const;
};

inline constexpr int kMostTextLabels = 1000;

// A cell as a label: without spaces at its ends, in NFC, and "1" for the "1.0" of a data frame.
std::string LabelIn(std::string_view cell);

// Whether it is not empty, and has no control characters.
bool IsLabel(std::string_view text);

// kSilver prefers a model's labels, in the column "predicted", to any others.
enum class LabelSource { kOptional, kRequired, kSilver };

// Gives `take` each text of some files, with its label as it is spelt there.
void ForEachLabelledText(const Inputs& inputs, LabelSource source,
                         const std::function<void(const std::string&)>& warn,
                         const TableLayout* gold, const std::function<void(LabelledText)>& take);

// Reads at least one text, or fails. `warn` hears of the rows that the inputs allow to be skipped,
// and of columns that had to be guessed. For predictions, `gold` is the layout of the gold file,
// whose own columns hold none.
std::vector<LabelledText> ReadLabelledTexts(const Inputs& inputs, LabelSource source,
                                            const std::function<void(const std::string&)>& warn,
                                            const TableLayout* gold = nullptr);

// The texts in the table that they came from, with their labels added as predictions.
std::string WritePredictedTable(std::span<const LabelledText> texts);

}  // namespace arcwise

#endif  // ARCWISE_TABLE_LABELLED_TEXT_H_
