#ifndef ARCWISE_MODEL_EXAMPLES_H_
#define ARCWISE_MODEL_EXAMPLES_H_

#include <cstdint>
#include <memory>
#include <ranges>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace arcwise {

// A list of one task's examples, such as sentences. Only that task knows their type, which needs a
// length() in words. Copies share the list.
class Examples {
 public:
  Examples() = default;

  template <typename Example>
  explicit Examples(std::vector<Example> items)
      : list_(std::make_shared<ListOf<Example>>(std::move(items))) {}

  int size() const { return list_ ? list_->size() : 0; }
  bool empty() const { return size() == 0; }
  int length(int index) const { return list_->length(index); }
  int64_t words() const;

  // New lists, which share nothing with this one.
  Examples Select(std::span<const int> indexes) const { return list_->Select(indexes); }
  Examples Copy() const;

  // Moves the examples of `more` to the end of this list, which leaves `more` and its copies empty.
  // Both must have been made from a vector, if an empty one, or from another list.
  void Append(const Examples& more) { list_->Append(*more.list_); }

  template <typename Example, typename Self>
  auto As(this Self&& self) {
    using Item =
        std::conditional_t<std::is_const_v<std::remove_reference_t<Self>>, const Example, Example>;
    return self.list_ ? std::span<Item>(dynamic_cast<ListOf<Example>&>(*self.list_).items)
                      : std::span<Item>();
  }

 private:
  struct List {
    virtual ~List() = default;
    virtual int size() const = 0;
    virtual int length(int index) const = 0;
    virtual Examples Select(std::span<const int> indexes) const = 0;
    virtual void Append(List& more) = 0;
  };

  template <typename Example>
  struct ListOf final : List {
    explicit ListOf(std::vector<Example> all) : items(std::move(all)) {}

    int size() const override { return static_cast<int>(items.size()); }
    int length(int index) const override { return items[index].length(); }
    Examples Select(std::span<const int> indexes) const override {
      std::vector<Example> chosen;
      chosen.reserve(indexes.size());
      for (const int index : indexes) chosen.push_back(items[index]);
      return Examples(std::move(chosen));
    }

    void Append(List& more) override {
      items.append_range(std::exchange(dynamic_cast<ListOf&>(more).items, {}) |
                         std::views::as_rvalue);
    }

    std::vector<Example> items;
  };

  std::shared_ptr<List> list_;
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_EXAMPLES_H_
