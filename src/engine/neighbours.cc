#include "engine/neighbours.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

double Cosine(const std::vector<float>& a, const std::vector<float>& b) {
  const auto dot = [](const auto& x, const auto& y) {
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
  };
  const double cosine = dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
  return std::isnan(cosine) ? 0 : cosine;
}

std::vector<Neighbour> Nearest(std::span<const NamedVectors> embeddings, std::string_view name,
                               int count) {
  std::vector<Neighbour> found;
  for (const auto& [kind, names, vectors] : embeddings) {
    const size_t own = std::ranges::find(names, name) - names.begin();
    if (own == names.size()) continue;
    std::vector<Neighbour> others;
    for (size_t i = 0; i < names.size(); ++i) {
      if (i != own) others.push_back({kind, names[i], Cosine(vectors[own], vectors[i])});
    }
    std::ranges::stable_sort(others, std::greater(), &Neighbour::cosine);
    found.insert(found.end(), others.begin(),
                 others.begin() + std::min<ptrdiff_t>(count, std::ssize(others)));
  }
  return found;
}

}  // namespace

std::vector<Neighbour> NeighboursOf(const Model& model, std::string_view name, int count) {
  const std::vector<NamedVectors> embeddings = model.predictor().Embeddings();
  if (embeddings.empty()) {
    Fail(model.archive().name(), ": found ", model.spec().PresetName(),
         ", expected a neural model, which has embeddings");
  }
  std::string buffer;
  const std::string normal = ToNfc(name);
  for (const std::string_view spelling : {name, Lowercase(normal, buffer)}) {
    std::vector<Neighbour> found = Nearest(embeddings, spelling, count);
    if (!found.empty()) return found;
  }
  std::vector<std::string> kinds;
  kinds.reserve(embeddings.size());
  for (const NamedVectors& embedding : embeddings) kinds.push_back(embedding.kind);
  Fail(model.archive().name(), ": found no vector for ", Quote(name), ", expected a ",
       Join(kinds, " or "), " that the model was trained with");
}

}  // namespace arcwise
