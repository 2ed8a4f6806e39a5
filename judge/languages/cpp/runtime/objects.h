// The site's classes that are more than their fields. The prelude defines a macro for each that is wanted.
// problem/kinds.cpp says what the data of each hidden API is.
#ifdef TCKIT_NestedInteger
class NestedInteger {
public:
    NestedInteger() = default;
    NestedInteger(int value) { setInteger(value); }
    bool isInteger() const { return tckit_is_integer; }
    int getInteger() const { return tckit_value; }
    const vector<NestedInteger>& getList() const { return tckit_list; }
    vector<NestedInteger>& getList() { return tckit_list; }
    void setInteger(int value) { tckit_value = value, tckit_is_integer = true; }
    void add(const NestedInteger& item) { tckit_list.push_back(item), tckit_is_integer = false; }

    int tckit_value = 0;
    bool tckit_is_integer = false;
    vector<NestedInteger> tckit_list;
};
#endif

struct tckit_hidden {
    vector<int> tckit_data;
    int tckit_calls = 0;
    bool tckit_found = false;
};

#ifdef TCKIT_Iterator
struct Iterator : tckit_hidden {
    Iterator() = default;
    Iterator(const vector<int>& nums) { tckit_data = nums; }
    operator const vector<int>&() const { return tckit_data; }
    int next() { return tckit_data.at(tckit_calls++); }
    bool hasNext() const { return tckit_calls < static_cast<int>(tckit_data.size()); }
};
#endif

#ifdef TCKIT_MountainArray
struct MountainArray : tckit_hidden {
    int get(int index) { return ++tckit_calls, tckit_data.at(index); }
    int length() const { return static_cast<int>(tckit_data.size()); }
};
#endif

#ifdef TCKIT_Master
struct Master : tckit_hidden {
    int guess(const string& word) {
        const string scores(tckit_data.begin(), tckit_data.end());
        const size_t at = scores.find(" " + word + "=");
        const int score = at == string::npos ? -1 : scores[at + word.size() + 2] - '0';
        ++tckit_calls;
        tckit_found |= score == static_cast<int>(word.size());
        return score;
    }
};
#endif

#ifdef TCKIT_CustomFunction
struct CustomFunction : tckit_hidden {
    int f(int x, int y) const {
        double sum = 0;
        for (size_t at = 0; at < tckit_data.size(); at += 3)
            sum += tckit_data[at] * pow(x, tckit_data[at + 1]) * pow(y, tckit_data[at + 2]);
        return static_cast<int>(llround(sum));
    }
};
#endif

#ifdef TCKIT_HiddenApi
struct HiddenApi : tckit_hidden {
    static inline HiddenApi* latest;
    HiddenApi() { latest = this; }
};

inline bool isBadVersion(int version) {
    return version >= HiddenApi::latest->tckit_data[0];
}

inline int guess(int num) {
    return (HiddenApi::latest->tckit_data[0] > num) - (HiddenApi::latest->tckit_data[0] < num);
}

inline int rand7() {
    int& state = HiddenApi::latest->tckit_data[0];
    state = static_cast<int>(state * 48271LL % 2147483647);
    return state % 7 + 1;
}
#endif
