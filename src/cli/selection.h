#ifndef ARCWISE_CLI_SELECTION_H_
#define ARCWISE_CLI_SELECTION_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "conll/block_reader.h"
#include "conll/sentence.h"

namespace arcwise {

// The sentences of a file that a user asked for, each with its gold tree if there is a gold file.
struct Selection {
  struct Item {
    Sentence sentence;
    std::optional<Sentence> gold;
    int64_t number;  // From 1.

    // The sent_id of either.
    std::string_view id() const;

    // As in "Sentence 3 (test-003)".
    std::string Caption() const;
  };

  Inputs inputs;
  std::optional<Inputs> gold;

  // Each is a number, a sent_id, or "id=" and a sent_id. None means every sentence.
  std::vector<std::string> names;

  bool needs_trees = true;

  // Visits them in the file's order, and reads no further than it must. Fails if one is missing or
  // is not a tree and needs to be. Empty brackets have a number, and are passed over unless named.
  void ForEach(const std::function<void(const Item&)>& visit) const;
};

}  // namespace arcwise

#endif  // ARCWISE_CLI_SELECTION_H_
