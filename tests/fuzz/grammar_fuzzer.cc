#include <cmath>
#include <string>
#include <vector>

#include "arcwise/grammar.h"
#include "fuzz.h"

namespace arcwise {

void Fuzz(std::string_view bytes) {
  const v1::Grammar grammar = v1::Grammar::Load(FileOf(bytes));
  Expect(grammar.Describe().rules > 0);
  for (std::vector<std::string> words; words.size() < 4; words.emplace_back("a")) {
    const v1::Forest forest = grammar.Parse(words);
    Expect(forest.has_parse() == (forest.Count() != "0"));
    Expect(forest.has_parse() == grammar.Best(words).has_value());
    Expect(!grammar.has_probabilities() || !std::isnan(forest.LogProbability()));
    v1::Readings readings = forest.readings();
    int listed = 0;
    while (listed < 20 && readings.Next()) ++listed;
    Expect(listed == 20 || forest.Count() == std::to_string(listed));
    Expect(!grammar.Trace(words).ToText().empty());
  }
}

}  // namespace arcwise
