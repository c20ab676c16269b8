#ifndef ARCWISE_LIBRARY_LANGUAGES_H_
#define ARCWISE_LIBRARY_LANGUAGES_H_

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace arcwise {

// The first is the default.
inline constexpr std::array<std::string_view, 3> kBuiltInModels = {"english", "english-accurate",
                                                                   "english-phrases"};

// The treebank of Universal Dependencies that a name stands for, as in "German-GSD". The name is
// that of a language, its code or a treebank's, in any case.
std::optional<std::string> TreebankNamed(std::string_view name);

// Where `arcwise get` keeps treebanks and models.
std::filesystem::path CacheOfArcwise();
std::filesystem::path CachedModelOf(std::string_view treebank);

// The model that has been made for a name. A language stands for its usual treebank or, if that has
// no model, for the only other one that has.
std::optional<std::filesystem::path> FindCachedModel(std::string_view name);

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_LANGUAGES_H_
