#include "neural/parsing/channel_products.h"

#include "nn/kernels/fixed_point.h"

namespace arcwise::nn {
namespace {

// Few enough that their products are still in the cache when they are rounded.
constexpr int kBagsAtOnce = 16;

// A model cannot make its loader take more than this for one table.
constexpr size_t kMostTableBytes = size_t{256} << 20;

std::optional<Lexicon> LexiconOf(const Archive& archive, const WindowSettings& settings,
                                 const Channel& channel) {
  if (channel.fixed_slots > 0) return std::nullopt;
  const bool of_words = channel.source == Channel::Source::kWords;
  return Lexicon(of_words ? Lexicon::Kind::kWords : Lexicon::Kind::kTags, settings, archive);
}

}  // namespace

ChannelProducts::ChannelProducts(const Archive& archive, const WindowSettings& settings,
                                 const Channel& channel)
    : positions_(channel.width()),
      hidden_(settings.hidden),
      stride_(RoundUp(hidden_, kFixedPointPadding)),
      lexicon_(LexiconOf(archive, settings, channel)),
      embedding_(archive, Concat(channel.name, "/embedding"),
                 lexicon_ ? lexicon_->size() : channel.fixed_slots, StoredMatrix::kAny),
      projection_(archive, channel.name, embedding_.columns(), positions_ * hidden_, Bias::kNone) {
  Bags bags = Bags::Singletons(lexicon_ ? Window::kSlotsBeforeWords : channel.fixed_slots);
  if (lexicon_) {
    const int affordable =
        static_cast<int>(kMostTableBytes / sizeof(int16_t) / positions_ / stride_);
    AddFrequent(archive, channel.name, std::min(settings.precompute, affordable), bags);
  }
  Workspace workspace;
  Multiply(bags, workspace, table_);
}

void ChannelProducts::AddFrequent(const Archive& archive, std::string_view name, int most,
                                  Bags& bags) {
  const Bags frequent(archive, Concat(name, "/frequent"), embedding_.rows());
  const auto identities = archive.Array<uint64_t>(Concat(name, "/identities"), frequent.size());
  for (int i = 0; i < std::min(most, frequent.size()); ++i) {
    frequent_.emplace(identities[i], bags.size());
    bags.Add(frequent[i]);
  }
}

void ChannelProducts::Prepare(std::span<const Sentence> sentences, Workspace& workspace) const {
  std::vector<const int16_t*>& slots = workspace.slots;
  slots.clear();
  if (!lexicon_) {
    for (int slot = 0; slot < table_.rows(); ++slot) slots.push_back(table_[slot].data());
    return;
  }
  workspace.rare.Clear();
  workspace.rare_slots.clear();
  for (const Sentence& sentence : sentences) {
    slots.push_back(table_[Lexicon::kAbsentRow].data());
    slots.push_back(table_[Lexicon::kRootRow].data());
    for (const Word& word : sentence.words) {
      const auto entry = frequent_.find(lexicon_->Identity(word));
      if (entry == frequent_.end()) {
        workspace.rare.Add(lexicon_->Rows(word, workspace.rows));
        workspace.rare_slots.push_back(slots.size());
      }
      slots.push_back(entry == frequent_.end() ? nullptr : table_[entry->second].data());
    }
  }
  Multiply(workspace.rare, workspace, workspace.products);
  for (int i = 0; i < workspace.rare.size(); ++i) {
    slots[workspace.rare_slots[i]] = workspace.products[i].data();
  }
}

void ChannelProducts::Multiply(const Bags& bags, Workspace& workspace,
                               Table<int16_t>& products) const {
  products.Resize(bags.size(), positions_ * stride_);
  for (int first = 0; first < bags.size(); first += kBagsAtOnce) {
    const int count = std::min(kBagsAtOnce, bags.size() - first);
    embedding_.SumBags(bags, first, workspace.vectors.Resize(count, embedding_.columns()));
    const Floats exact = projection_.Apply(workspace.vectors.view(), workspace.linear);
    for (int i = 0; i < count; ++i) {
      for (int position = 0; position < positions_; ++position) {
        ToFixedPoint(exact.Columns(position * hidden_, hidden_)[i],
                     products.view().Columns(position * stride_, hidden_)[first + i].data());
      }
    }
  }
}

}  // namespace arcwise::nn
