#include "linear/templates.h"

#include <algorithm>

#include "base/error.h"
#include "base/hash.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

template <typename Range, typename Value>
int IndexOf(const Range& range, const Value& value) {
  return static_cast<int>(std::find(range.begin(), range.end(), value) - range.begin());
}

// Reads "distance", "s0.word" or "s0[-1].word".
Templates::Atom ReadAtom(std::string_view text, const Notation& notation, std::string_view place,
                         WordNeeds& needs) {
  const uint64_t multiplier = Hash(text) | 0x100000001;
  const int positions = static_cast<int>(notation.positions.size());
  if (const int number = IndexOf(notation.numbers, text); number < std::ssize(notation.numbers)) {
    needs.summary = true;
    needs.morphology = needs.morphology || text.starts_with("agreement");
    return {positions + number, true, 0, multiplier};
  }

  std::string_view attribute_name = text;
  std::string_view offset_text = TakeUntil(attribute_name, '.');
  const int position = IndexOf(notation.positions, TakeUntil(offset_text, '['));
  if (position == positions) {
    Fail(place, ": found ", Quote(text), ", expected POSITION.ATTRIBUTE with a position among ",
         Join(notation.positions, " "), ", or one of ", Join(notation.numbers, " "));
  }
  const int attribute = IndexOf(kAttributeNames, attribute_name);
  if (attribute == std::ssize(kAttributeNames)) {
    Fail(place, ": found ", Quote(text), ", expected an attribute among ",
         Join(kAttributeNames, " "));
  }
  const std::optional<int> offset =
      offset_text.empty() ? 0 : ToNumber<int>(TakeUntil(offset_text, ']'));
  if (!offset || *offset < -WordTable::kFarthestNeighbour ||
      *offset > WordTable::kFarthestNeighbour || !offset_text.empty()) {
    Fail(place, ": found ", Quote(text), ", expected a neighbour among [-2] [-1] [1] [2]");
  }
  needs.attributes.set(attribute);
  needs.morphology = needs.morphology || needs.Has(Attribute::kMorph);
  needs.summary = needs.summary || needs.Has(Attribute::kTag) || needs.Has(Attribute::kFeats) ||
                  needs.Has(Attribute::kMorph);
  return {position, false, *offset * WordTable::kRowSize + attribute, multiplier};
}

void AddToQuartet(const Templates::Atom& atom, int index,
                  std::vector<Templates::Quartet>& quartets) {
  static_assert(WordTable::kRowSize % 4 == 0);
  const int first_cell = atom.cell & ~3;
  auto quartet = std::ranges::find_if(quartets, [&](const Templates::Quartet& other) {
    return other.slot == atom.slot && other.first_cell == first_cell;
  });
  if (quartet == quartets.end()) quartet = quartets.insert(quartet, {atom.slot, first_cell});
  quartet->atoms[atom.cell - first_cell] = index;
}

}  // namespace

void Templates::Add(std::string_view text, const Notation& notation, std::string_view place) {
  Conjunction conjunction{};
  conjunction.atoms.fill(kNoAtom);
  for (const std::string_view name : Split(text, "+")) {
    conjunction.seed += Scramble(Hash(name));
    if (name == "bias") continue;
    const Atom atom = ReadAtom(name, notation, place, needs);
    slots = std::max(slots, atom.slot + 1);
    const int index = IndexOf(atoms, atom);
    if (index == std::ssize(atoms)) {
      atoms.push_back(atom);
      atom_names.emplace_back(name);
      atom.is_number ? numbers.push_back(index) : AddToQuartet(atom, index, quartets);
    }
    if (conjunction.size == kLongestTemplate || atoms.size() > kMostAtoms) {
      Fail(place, ": found too many atoms, expected at most ", kLongestTemplate,
           " in a template and ", kMostAtoms, " different ones in a section");
    }
    conjunction.atoms[conjunction.size++] = index;
  }
  const auto is_same = [&](const Conjunction& other) { return other.seed == conjunction.seed; };
  if (std::any_of(conjunctions.begin(), conjunctions.end(), is_same)) return;
  if (conjunctions.size() == kMostTemplates) {
    Fail(place, ": found over ", kMostTemplates, " templates in a section, which is the limit");
  }
  conjunctions.push_back(conjunction);
}

}  // namespace arcwise
