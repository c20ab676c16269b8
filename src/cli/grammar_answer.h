#ifndef ARCWISE_CLI_GRAMMAR_ANSWER_H_
#define ARCWISE_CLI_GRAMMAR_ANSWER_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arcwise/grammar.h"
#include "io/output_file.h"

namespace arcwise {

// What `parse --grammar` writes of one sentence. Its trees are rendered a few at a time, so any
// number can be.
class GrammarAnswer {
 public:
  struct Wanted {
    bool count;
    bool probability;
    bool json;
    int64_t trees;  // The most. Negative for all, unless they are endless.
  };

  GrammarAnswer(const v1::Grammar& grammar, const std::vector<std::string>& words,
                const Wanted& wanted);

  // Why there are no trees, or not all of them. Empty otherwise.
  const std::string& problem() const { return problem_; }

  void WriteTo(OutputFile& output);

 private:
  std::string Figures(const v1::Forest& forest) const;
  std::string JsonHead(const v1::Forest& forest, const std::vector<std::string>& words,
                       bool has_probabilities) const;
  void Render();

  Wanted wanted_;
  int64_t left_;
  std::optional<v1::Readings> readings_;
  std::string problem_;
  std::string text_;
  std::string_view separator_;
};

}  // namespace arcwise

#endif  // ARCWISE_CLI_GRAMMAR_ANSWER_H_
