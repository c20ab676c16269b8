#include "engine/sources.h"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <vector>

#include "base/error.h"
#include "base/printable.h"
#include "brackets/reader.h"
#include "engine/data_files.h"
#include "engine/label_task.h"
#include "engine/tree_task.h"
#include "io/input_file.h"
#include "io/signature.h"
#include "table/layout.h"

namespace arcwise {
namespace {

using SourceKind = Sources::Kind;

// Text in another encoding is still text, and is an error that says so once it is read.
bool LooksLikeText(const std::string& path, const std::string& encoding) {
  TextInput input(path, encoding);
  const std::string_view start = input.Peek().substr(0, 4096);
  const auto is_control = [](unsigned char byte) {
    return byte < '\t' || (byte > '\r' && byte < '\x1A');
  };
  return !start.starts_with("%PDF-") && !start.starts_with("{\\rtf") && !start.contains('\0') &&
         50 * std::ranges::count_if(start, is_control) <= std::ssize(start);
}

SourceKind KindByName(const std::string& path) {
  if (IsNamedAsTreebank(path)) return SourceKind::kTrees;
  return IsNamedAsTable(path) ? SourceKind::kTables : SourceKind::kTexts;
}

// As opposed to what comes with a treebank or a table.
bool IsTextOfItsOwn(const std::filesystem::path& path) {
  return KindByName(path) == SourceKind::kTexts && path.stem() != "README" &&
         path.stem() != "LICENSE" && path.extension() != ".xml";
}

// The entries in and below a folder, in the order of their paths' bytes.
struct Listing {
  Listing(const std::string& folder, const std::string& encoding) {
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
         entry != end && !error; entry.increment(error)) {
      const std::string& path = entry->path().native();
      std::error_code broken;
      if (entry->path().filename().native().starts_with('.')) {
        entry.disable_recursion_pending();
        left_out.emplace_back(path, "it is hidden");
      } else if (entry->is_regular_file(broken)) {
        files.push_back(path);
      } else if (!entry->is_directory(broken) || entry->is_symlink(broken)) {
        left_out.emplace_back(path, "it is not a file");
      }
    }
    if (error) Fail(folder, ": cannot list the folder: ", error.message());
    std::ranges::sort(files);
    LeaveOut("it is a compressed copy", [all = files](const std::string& path) {
      return WithoutCompression(path) != path &&
             std::ranges::binary_search(all, WithoutCompression(path).native());
    });
    LeaveOut("it is not text", [&](const std::string& path) {
      return KindByName(path) == SourceKind::kTexts && !LooksLikeText(path, encoding);
    });
  }

  void LeaveOut(const char* reason, const std::function<bool(const std::string&)>& test) {
    std::erase_if(files, [&](const std::string& path) {
      if (!test(path)) return false;
      left_out.emplace_back(path, reason);
      return true;
    });
  }

  bool Has(SourceKind kind) const { return std::ranges::contains(files, kind, KindByName); }

  std::vector<std::string> files;
  std::vector<std::pair<std::string, const char*>> left_out;
};

// Appends the files to read.
SourceKind OpenFolder(const Inputs& folder, bool wants_tables, Sources::Hint hint,
                      const Listener& warn, std::vector<std::string>& files) {
  using enum Sources::Hint;
  Listing listing(folder.paths[0], folder.encoding);
  const auto texts = std::ranges::count_if(listing.files, IsTextOfItsOwn);
  if (!wants_tables && (hint == kNone || hint == kTrees) && listing.Has(SourceKind::kTrees)) {
    if (texts > 0)
      warn(Concat(folder.paths[0], ": reading its trees, and leaving out ", texts,
                  " text files; for those, add --text"));
    Inputs treebank = folder;
    // To parse the splits of a treebank together is a slip, and to search them so is not.
    if (hint == kTrees) ExpandFolders(treebank);
    std::erase_if(listing.files, std::not_fn(IsNamedAsTreebank));
    if (!std::ranges::all_of(listing.files, IsSigned)) std::erase_if(listing.files, IsSigned);
    files.append_range(hint == kTrees ? treebank.paths : listing.files);
    return SourceKind::kTrees;
  }
  const bool takes_tables = wants_tables || (texts == 0 && listing.Has(SourceKind::kTables));
  const SourceKind kind = takes_tables ? SourceKind::kTables : SourceKind::kTexts;
  listing.LeaveOut(takes_tables ? "it is not a table" : "it is a table or a treebank, among texts",
                   [&](const std::string& path) { return KindByName(path) != kind; });
  std::ranges::sort(listing.left_out);
  for (const auto& [path, reason] : listing.left_out)
    warn(Concat("leaving out ", Printable(path), ": ", reason));
  if (listing.files.empty())
    Fail(folder.paths[0], ": found a folder with no data files, expected texts, tables or trees");
  files.append_range(listing.files);
  return kind;
}

// A header of two columns could otherwise be a word with its tag.
bool NamesTextColumn(std::string_view start) {
  return TableLayout::Of(start.substr(0, start.rfind('\n') + 1), {}).Find("text") !=
         TableLayout::kNoColumn;
}

SourceKind KindOfFirstFile(Inputs& inputs, Sources::Hint hint) {
  using enum Sources::Hint;
  const SourceKind named = KindByName(inputs.paths[0]);
  if (std::ranges::contains(Split(".xlsx .xls .ods .numbers", " "),
                            std::filesystem::path(inputs.paths[0]).extension()))
    Fail(inputs.paths[0], ": found a spreadsheet, expected text; save it as CSV");
  if (hint == kTables) return SourceKind::kTables;
  if (hint == kLines) return SourceKind::kTexts;
  if (hint == kText) return named == SourceKind::kTables ? named : SourceKind::kTexts;
  if (hint == kTrees && named != SourceKind::kTables) return SourceKind::kTrees;
  const std::string_view start = inputs.Peek();
  const bool is_table =
      named == SourceKind::kTables && (LabelTask().Recognizes(start) || NamesTextColumn(start));
  if (is_table) return named;
  // Prose may start with a bracket too, and without tabs a line of it can look like a row.
  const bool has_brackets =
      StartsWithTree(start) && start.find('(', start.find('(') + 1) < start.find(')');
  const bool has_rows = start.contains('\t') && DependencyTask().Recognizes(start);
  return has_rows || has_brackets ? SourceKind::kTrees : named;
}

}  // namespace

Sources Sources::Find(Inputs inputs, std::string id_column, Hint hint, const Listener& warn) {
  if (inputs.paths.empty()) FailUsage("found no files, expected some to read");
  CheckEncoding(inputs.encoding);
  const bool wants_tables = !inputs.columns.text.empty() || !id_column.empty();
  std::vector<std::string> files;
  std::optional<Kind> kind;
  for (const std::string& path : inputs.paths) {
    std::optional<Kind> own;
    if (IsFolder(path)) {
      own = OpenFolder(inputs.With({path}), wants_tables, hint, warn, files);
    } else {
      // A pipe can be looked into only if it is the first input.
      Inputs other = inputs.With({path});
      std::error_code absent;
      if (files.empty() || std::filesystem::is_regular_file(path, absent)) {
        own = KindOfFirstFile(other, wants_tables ? Hint::kTables : hint);
        if (files.empty()) inputs.peeked = other.peeked;
      }
      files.push_back(path);
    }
    if (kind && own && kind != own)
      FailUsage(path, ": found another kind of input than ", inputs.paths[0],
                "; read trees, texts and tables apart");
    if (own) kind = own;
  }
  const bool is_one_file = files == inputs.paths && files.size() == 1;
  const bool names_files = kind == Kind::kTexts && files == inputs.paths && !is_one_file;
  inputs.paths = std::move(files);
  inputs.Check();
  return {std::move(inputs), std::move(id_column), kind.value_or(Kind::kTexts),
          kind == Kind::kTables || !is_one_file, names_files};
}

}  // namespace arcwise
