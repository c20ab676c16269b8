#include "library/languages.h"

#include <unicode/locid.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "absl/strings/ascii.h"
#include "base/error.h"

namespace arcwise {
namespace {

// For each language, the treebank that best suits ordinary text and trains in a few gigabytes.
constexpr std::string_view kUsualTreebanks =
    "af:Afrikaans-AfriBooms grc:Ancient_Greek-PROIEL hbo:Ancient_Hebrew-PTNK ar:Arabic-PADT "
    "hy:Armenian-ArmTDP eu:Basque-BDT be:Belarusian-HSE bg:Bulgarian-BTB ca:Catalan-AnCora "
    "zh:Chinese-GSDSimp lzh:Classical_Chinese-Kyoto cop:Coptic-Scriptorium hr:Croatian-SET "
    "cs:Czech-CAC da:Danish-DDT nl:Dutch-Alpino en:English-EWT et:Estonian-EDT fo:Faroese-FarPaHC "
    "fi:Finnish-TDT fr:French-GSD gl:Galician-TreeGal ka:Georgian-GLC de:German-GSD "
    "got:Gothic-PROIEL el:Greek-GDT he:Hebrew-HTB hi:Hindi-HDTB hu:Hungarian-Szeged "
    "is:Icelandic-Modern id:Indonesian-GSD ga:Irish-IDT it:Italian-ISDT ja:Japanese-GSD "
    "ko:Korean-Kaist ky:Kyrgyz-KTMU la:Latin-ITTB lv:Latvian-LVTB lt:Lithuanian-ALKSNIS "
    "mt:Maltese-MUDT gv:Manx-Cadhan mr:Marathi-UFAL pcm:Naija-NSC se:North_Sami-Giella "
    "no:Norwegian-Bokmaal nb:Norwegian-Bokmaal nn:Norwegian-Nynorsk cu:Old_Church_Slavonic-PROIEL "
    "fa:Persian-PerDT pl:Polish-PDB pt:Portuguese-Bosque ro:Romanian-RRT ru:Russian-SynTagRus "
    "sa:Sanskrit-Vedic gd:Scottish_Gaelic-ARCOSG sr:Serbian-SET sk:Slovak-SNK sl:Slovenian-SSJ "
    "es:Spanish-AnCora sv:Swedish-Talbanken ta:Tamil-TTB te:Telugu-MTG tr:Turkish-BOUN "
    "uk:Ukrainian-IU ur:Urdu-UDTB ug:Uyghur-UDT vi:Vietnamese-VTB cy:Welsh-CCG "
    "hyw:Western_Armenian-ArmTDP wo:Wolof-WTB";

std::string KeyOfName(std::string_view name) {
  std::string key = absl::AsciiStrToLower(ToAbsl(name));
  std::ranges::replace(key, ' ', '_');
  return key;
}

bool IsTreebankName(std::string_view name) {
  const auto is_allowed = [](char c) { return absl::ascii_isalnum(c) || c == '_' || c == '-'; };
  return std::ranges::all_of(name, is_allowed) && std::ranges::count(name, '-') == 1 &&
         !name.starts_with('-') && !name.ends_with('-');
}

}  // namespace

std::optional<std::string> TreebankNamed(std::string_view name) {
  if (KeyOfName(name).starts_with("ud_")) name.remove_prefix(3);
  const std::string key = KeyOfName(name);
  for (std::string_view treebank : Split(kUsualTreebanks, " ")) {
    const std::string code(TakeUntil(treebank, ':'));
    const std::string own = KeyOfName(treebank);
    if (!key.empty() && (key == code || key == own || own.starts_with(key + "-") ||
                         key == icu::Locale(code.c_str()).getISO3Language()))
      return std::string(treebank);
  }
  return IsTreebankName(name) ? std::optional<std::string>(name) : std::nullopt;
}

std::filesystem::path CacheOfArcwise() {
  for (const auto& [variable, rest] :
       {std::pair{"XDG_CACHE_HOME", "arcwise"}, {"HOME", ".cache/arcwise"}}) {
    const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
    if (value != nullptr && *value == '/') return std::filesystem::path(value) / rest;
  }
  Fail("found no place for the cache; set HOME or XDG_CACHE_HOME");
}

std::filesystem::path CachedModelOf(std::string_view treebank) {
  return CacheOfArcwise() / "models" / (KeyOfName(treebank) + ".model");
}

std::optional<std::filesystem::path> FindCachedModel(std::string_view name) {
  const std::optional<std::string> treebank = TreebankNamed(name);
  if (!treebank) return std::nullopt;
  std::filesystem::path usual = CachedModelOf(*treebank);
  std::error_code absent;
  if (is_regular_file(usual, absent)) return usual;
  if (name.contains('-')) return std::nullopt;
  const std::string language = KeyOfName(treebank->substr(0, treebank->find('-') + 1));
  std::vector<std::filesystem::path> others;
  for (const std::filesystem::path& path :
       std::filesystem::directory_iterator(usual.parent_path(), absent)) {
    if (path.extension() == ".model" && path.filename().native().starts_with(language))
      others.push_back(path);
  }
  // Nynorsk is no stand-in for Bokmål, nor the other way round.
  return others.size() == 1 && language != "norwegian-" ? std::optional(others[0]) : std::nullopt;
}

}  // namespace arcwise
