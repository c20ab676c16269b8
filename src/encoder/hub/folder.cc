#include "encoder/hub/folder.h"

#include <algorithm>
#include <cstdlib>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "base/error.h"
#include "base/unicode.h"
#include "io/input_file.h"

namespace arcwise::nn {
namespace {

namespace fs = std::filesystem;

// Where huggingface_hub has it.
fs::path CacheFolder() {
  const auto home = [](const char* variable) -> std::string_view {
    const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
    return value != nullptr ? value : "";
  };
  for (const auto& [variable, rest] : {std::pair{"HF_HUB_CACHE", ""},
                                       {"HUGGINGFACE_HUB_CACHE", ""},
                                       {"HF_HOME", "hub"},
                                       {"XDG_CACHE_HOME", "huggingface/hub"}}) {
    const std::string_view value = home(variable);
    if (value.starts_with("~/")) return fs::path(home("HOME")) / value.substr(2) / rest;
    if (!value.empty()) return fs::path(value) / rest;
  }
  return fs::path(home("HOME")) / ".cache/huggingface/hub";
}

// As in "owner/model". Such a name is safe in a command.
bool IsRepositoryName(std::string_view name) {
  const auto is_allowed = [](char c) {
    return absl::ascii_isalnum(c) || std::string_view("-_./").contains(c);
  };
  return std::ranges::all_of(name, is_allowed) && std::ranges::count(name, '/') <= 1 &&
         absl::ascii_isalnum(name.front()) && absl::ascii_isalnum(name.back());
}

// The first models had no owner in their names, and the Hub still knows them so.
std::string WithOwner(const std::string& name) {
  if (name.contains('/')) return name;
  if (name.starts_with("bert-")) return "google-bert/" + name;
  return name.starts_with("roberta-") || name.starts_with("xlm-roberta-") ? "FacebookAI/" + name
                                                                          : name;
}

}  // namespace

HubFolder::HubFolder(const std::string& name) : path_(name) {
  if (IsFolder(path_)) return;
  if (name.empty() || !IsRepositoryName(name))
    Fail("--encoder: found ", Quote(name),
         ", expected a folder or a name such as FacebookAI/roberta-base");
  for (const std::string& repository : {WithOwner(name), name}) {
    path_ = CacheFolder() / ("models--" + absl::StrReplaceAll(repository, {{"/", "--"}}));
    if (!Has("refs/main")) continue;
    const std::string revision = ReadWholeFile(path_ / "refs/main");
    path_ = path_ / "snapshots" / std::string(absl::StripAsciiWhitespace(revision));
    repository_ = repository;
    return;
  }
  Fail("the encoder ", name,
       " is neither a folder nor in the Hugging Face cache; fetch it with: hf download ",
       WithOwner(name), " config.json tokenizer.json model.safetensors");
}

bool HubFolder::Has(std::string_view file) const {
  std::error_code unreadable;
  return is_regular_file(path_ / file, unreadable);
}

std::string HubFolder::Require(std::initializer_list<std::string_view> files) const {
  for (const std::string_view file : files) {
    if (Has(file)) return path_ / file;
  }
  Fail(path_.native(), ": found no ", Join(files, " or "),
       repository_.empty()
           ? ""
           : Concat("; fetch it with: hf download ", repository_, " ", *files.begin()));
}

}  // namespace arcwise::nn
