#ifndef ARCWISE_LINEAR_TEMPLATES_H_
#define ARCWISE_LINEAR_TEMPLATES_H_

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "linear/items.h"
#include "linear/word_table.h"

namespace arcwise {

// Feature templates such as "s0.word+b0.tag", compiled to tables. The key of a feature is a hash of
// its template's seed plus the value of each atom times that atom's multiplier. Seeds and
// multipliers come from the names alone, so a key does not depend on what other templates exist.
struct Templates {
  static constexpr size_t kMostTemplates = 400;
  static constexpr size_t kMostAtoms = 256;
  static constexpr size_t kLongestTemplate = 7;
  static constexpr uint16_t kNoAtom = kMostAtoms;

  // An attribute of a word, such as "s0.word", or a number.
  struct Atom {
    int slot;
    bool is_number;
    int cell;             // Of the attribute, counted from the slot's row.
    uint64_t multiplier;  // Odd in both halves.

    bool operator==(const Atom&) const = default;
  };

  struct Conjunction {
    uint64_t seed;
    uint16_t size;
    std::array<uint16_t, kLongestTemplate> atoms;  // Padded with kNoAtom.
  };

  // Four neighbouring cells of a word, which are read at once, and the atom that each is.
  struct Quartet {
    int slot;
    int first_cell;
    std::array<int, 4> atoms = {kNoAtom, kNoAtom, kNoAtom, kNoAtom};
  };

  std::vector<Atom> atoms;
  std::vector<Quartet> quartets;
  std::vector<int> numbers;  // The atoms that are in no quartet.
  std::vector<std::string> atom_names;
  std::vector<Conjunction> conjunctions;
  WordNeeds needs;
  int slots = 0;  // No atom reads a later slot, so items need not fill those.

  // Adds a template, unless it is already there. `place` is its file and line, for messages.
  void Add(std::string_view text, const Notation& notation, std::string_view place);
};

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_TEMPLATES_H_
