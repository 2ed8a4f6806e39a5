// One argument or result of a design problem's call, for a checker, a filter or a generator.
class Item {
public:
    Item() = default;  // a void result

    template <class T>
    explicit Item(const T& value) {
        if constexpr (is_arithmetic_v<T>) {
            number_ = value;
            if (is_same_v<T, char>) text_ = string(1, static_cast<char>(value));
        } else if constexpr (is_convertible_v<T, string>) {
            text_ = value;
            number_ = text_.size() == 1 ? text_[0] : 0;
        } else if constexpr (is_pointer_v<T>) {
            node_ = value;
        } else if constexpr (is_convertible_v<T, const vector<int>&>) {
            for (const int item : static_cast<const vector<int>&>(value)) items_.emplace_back(item);
        } else {
            for (const typename T::value_type& item : value) items_.emplace_back(item);
        }
    }

    template <class T>
    T as() const {
        if constexpr (is_arithmetic_v<T>) {
            return static_cast<T>(number_);
        } else if constexpr (is_same_v<T, string>) {
            return text_;
        } else if constexpr (is_pointer_v<T>) {
            return static_cast<T>(node_);
        } else if constexpr (!is_same_v<T, vector<int>> && is_convertible_v<T, const vector<int>&>) {
            return as<vector<int>>();
        } else {
            T list;
            for (const Item& item : items_) list.push_back(item.as<typename T::value_type>());
            return list;
        }
    }

    bool operator==(const Item& other) const {
        return number_ == other.number_ && text_ == other.text_ && node_ == other.node_ &&
               items_ == other.items_;
    }

private:
    long double number_ = 0;
    string text_;
    void* node_ = nullptr;
    vector<Item> items_;
};
