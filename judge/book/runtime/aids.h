// What every entry may use. It follows the site's prelude, so the library and the node classes are there.
// No std:: distribution is used, since those differ between libraries and a seed must give the same input.

const string lowercase = "abcdefghijklmnopqrstuvwxyz";

inline int between(mt19937_64& random, long long least, long long most) {
    return static_cast<int>(least + static_cast<long long>(random() % (most - least + 1)));
}

inline bool one_in(mt19937_64& random, int count) {
    return random() % count == 0;
}

// A few more than `least` at scale 0, and `most` at scale 1.
inline int size_at(mt19937_64& random, double scale, int least, int most) {
    if (scale >= 1) return most;
    const int span = min(most - least, 2 + static_cast<int>(pow(most - least + 1, scale)));
    return least + between(random, span / 3, span);
}

decltype(auto) pick(mt19937_64& random, auto&& items) {
    return items[random() % items.size()];
}

template <class Items>
void mix(mt19937_64& random, Items& items) {
    for (size_t i = items.size(); i > 1; --i) swap(items[i - 1], items[random() % i]);
}

// The alphabet's first two or three letters, as a rule, so that words meet.
inline string few_of(mt19937_64& random, const string& alphabet) {
    return one_in(random, 5) ? alphabet : alphabet.substr(0, between(random, 2, 3));
}

inline string word_of(mt19937_64& random, int length, const string& alphabet) {
    string word;
    while (length-- > 0) word += pick(random, alphabet);
    return word;
}

inline vector<int> integers(mt19937_64& random, int count, long long least, long long most) {
    vector<int> all(count);
    for (int& one : all) one = between(random, least, most);
    return all;
}

template <class Items>
Items sorted(Items items) {
    sort(items.begin(), items.end());
    return items;
}

// Ascending.
inline vector<int> distinct_integers(mt19937_64& random, int count, long long least, long long most) {
    vector<int> all = sorted(integers(random, count, least, most - count + 1));
    for (int i = 0; i < count; ++i) all[i] += i;
    return all;
}

template <class Items>
bool all_distinct(Items items) {
    sort(items.begin(), items.end());
    return adjacent_find(items.begin(), items.end()) == items.end();
}

inline vector<TreeNode*> nodes_in_order(TreeNode* node) {
    vector<TreeNode*> nodes, above;
    while (node || !above.empty()) {
        for (; node; node = node->left) above.push_back(node);
        nodes.push_back(above.back());
        above.pop_back();
        node = nodes.back()->right;
    }
    return nodes;
}

inline vector<ListNode*> nodes_in_order(ListNode* node) {
    vector<ListNode*> nodes;
    for (; node; node = node->next) nodes.push_back(node);
    return nodes;
}

vector<int> values_in_order(auto* root) {
    vector<int> values;
    for (auto* node : nodes_in_order(root)) values.push_back(node->val);
    return values;
}

// Whether a fair source would give so many hits with a chance below 10^-12, by Chernoff's bound.
inline bool is_unfair(double hits, double trials, double chance) {
    const auto part = [](double seen, double due) { return seen > 0 ? seen * log(seen / due) : 0; };
    return part(hits, trials * chance) + part(trials - hits, trials * (1 - chance)) > 29;
}

const string capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", letters = lowercase + capitals, digits = "0123456789";

// Lists and texts.

int size_of(const auto& items) {
    return static_cast<int>(items.size());
}

bool has(const auto& items, const auto& item) {
    return find(items.begin(), items.end(), item) != items.end();
}

inline bool only(const string& text, const string& alphabet) {
    return text.find_first_not_of(alphabet) == string::npos;
}

inline bool all_between(const vector<int>& items, int least, int most) {
    return all_of(items.begin(), items.end(), [&](int item) { return least <= item && item <= most; });
}

long long total(const auto& items) {
    return accumulate(items.begin(), items.end(), 0LL);
}

template <class Items>
auto counts(const Items& items) {
    map<typename Items::value_type, int> times;
    for (const auto& item : items) ++times[item];
    return times;
}

int top_count(const auto& items) {
    int most = 0;
    for (const auto& [item, times] : counts(items)) most = max(most, times);
    return most;
}

template <class Row>
Row flattened(const vector<Row>& rows) {
    Row all;
    for (const Row& row : rows) all.insert(all.end(), row.begin(), row.end());
    return all;
}

bool has_shape(const auto& rows, size_t height, size_t width) {
    return rows.size() == height &&
           all_of(rows.begin(), rows.end(), [&](auto& row) { return row.size() == width; });
}

inline vector<int> from_to(int first, int last) {
    vector<int> all(last - first + 1);
    iota(all.begin(), all.end(), first);
    return all;
}

inline vector<string> split(const string& text, char mark) {
    vector<string> parts(1);
    for (char c : text) c == mark ? parts.push_back("") : parts.back().push_back(c);
    return parts;
}

// A short word, and another for each number.
inline string name_for(int number) {
    return (number < 26 ? "" : name_for(number / 26 - 1)) + lowercase[number % 26];
}

// Reads a text from the left. A step that fails takes nothing.
struct Reader {
    string text, word;  // the last run
    size_t at = 0;
    long long value = 0;  // the last number

    explicit Reader(string whole) : text(std::move(whole)) {}
    bool done() const { return at == text.size(); }
    bool take(const string& piece) {
        return text.compare(at, piece.size(), piece) == 0 && (at += piece.size());
    }
    bool run(const string& alphabet) {
        word = text.substr(at, text.find_first_not_of(alphabet, at) - at);
        return !word.empty() && take(word);
    }
    bool number(long long least, long long most) {
        value = atoll(text.c_str() + at);
        const string written = to_string(value);
        return least <= value && value <= most && take(written);
    }
};

// Drawing.

// Every order of magnitude is about as likely.
inline int magnitude(mt19937_64& random, long long least, long long most) {
    const unsigned long long span = most - least;
    return between(random, least, least + (span >> between(random, 0, max<int>(bit_width(span), 1) - 1)));
}

int index_in(mt19937_64& random, const auto& items) {
    return between(random, 0, size_of(items) - 1);
}

auto shuffled(mt19937_64& random, auto items) {
    mix(random, items);
    return items;
}

// Half the time, changes one item to one of the choices: a near miss.
void slip(mt19937_64& random, auto& items, const auto& choices) {
    if (!items.empty() && one_in(random, 2)) pick(random, items) = pick(random, choices);
}

// Moves items, within the bounds, until they add up to `sum` or can go no nearer.
inline void settle(mt19937_64& random, vector<int>& items, long long sum, int least, int most) {
    long long lacking = sum - total(items);
    for (const bool is_last : {false, true})
        for (int left = size_of(items); int& item : items) {
            const long long share = min(abs(lacking), 2 * abs(lacking) / left-- + 1);
            const long long step = is_last ? lacking : between(random, 0, share) * (lacking < 0 ? -1 : 1);
            const int moved = clamp<long long>(item + step, least, most);
            lacking -= moved - exchange(item, moved);
        }
}

// Balanced, and anything from flat to deep.
inline string brackets(mt19937_64& random, int pairs) {
    const int eagerness = between(random, 1, 4);
    string made;
    for (int open = 0; pairs + open > 0;) {
        const bool opens = pairs > 0 && (open == 0 || between(random, 0, 4) < eagerness);
        made += opens ? '(' : ')';
        pairs -= opens;
        open += opens ? 1 : -1;
    }
    return made;
}

// Trees, graphs and grids.

inline TreeNode* copy_of(const TreeNode* node) {
    return node ? new TreeNode(node->val, copy_of(node->left), copy_of(node->right)) : nullptr;
}

// How far each node is from the first; -1 if it is out of reach.
inline vector<int> steps_from(const vector<vector<int>>& graph, int first) {
    vector<int> steps(graph.size(), -1), reached = {first};
    steps[first] = 0;
    for (size_t i = 0; i < reached.size(); ++i)
        for (int next : graph[reached[i]])
            if (steps[next] < 0) {
                steps[next] = steps[reached[i]] + 1;
                reached.push_back(next);
            }
    return steps;
}

using Cell = pair<int, int>;

inline vector<Cell> beside(const vector<vector<int>>& grid, Cell cell) {
    const auto [r, c] = cell;
    vector<Cell> cells = {{r - 1, c}, {r, c - 1}, {r, c + 1}, {r + 1, c}};
    erase_if(cells, [&](Cell one) {
        return size_t(one.first) >= grid.size() || size_t(one.second) >= grid[0].size();
    });
    return cells;
}

// The groups of ones that share sides. Each begins with a cell of its top row.
inline vector<vector<Cell>> regions(vector<vector<int>> grid) {
    vector<vector<Cell>> all;
    for (int row = 0; row < size_of(grid); ++row)
        for (int col = 0; col < size_of(grid[row]); ++col) {
            if (exchange(grid[row][col], 0) != 1) continue;
            vector<Cell>& region = all.emplace_back(1, Cell(row, col));
            for (size_t i = 0; i < region.size(); ++i)
                for (auto [r, c] : beside(grid, region[i]))
                    if (exchange(grid[r][c], 0) == 1) region.emplace_back(r, c);
        }
    return all;
}

inline bool is_undirected(const vector<vector<int>>& graph) {
    for (int node = 0; node < size_of(graph); ++node)
        for (int next : graph[node])
            if (size_t(next) >= graph.size() || !has(graph[next], node)) return false;
    return all_of(graph.begin(), graph.end(), all_distinct<vector<int>>);
}

// As adjacency lists: a tree, and anything from no further edge to nearly all.
inline vector<vector<int>> connected_graph(mt19937_64& random, int n) {
    const vector<int> label = shuffled(random, from_to(0, n - 1));
    const int rarity = magnitude(random, 2, n * n + 2);
    vector<vector<int>> graph(n);
    for (int i = 1; i < n; ++i)
        for (int j = 0, parent = i - magnitude(random, 1, i); j < i; ++j)
            if (j == parent || one_in(random, rarity)) {
                graph[label[i]].push_back(label[j]);
                graph[label[j]].push_back(label[i]);
            }
    return graph;
}

// Design problems.

// Begins a run of calls afresh, with these arguments for the constructor.
template <class Argument>
struct Script {
    vector<string>& calls;
    vector<vector<Argument>>& arguments;

    Script(vector<string>& names, vector<vector<Argument>>& lists, const vector<Argument>& first)
        : calls(names), arguments(lists) {
        calls.resize(1);
        arguments = {first};
    }
    void add(const string& method, const vector<Argument>& list = {}) {
        calls.push_back(method);
        arguments.push_back(list);
    }
};

// Whether some outcome, or all up to some outcome, came far too often or too seldom. `weight_below` gives
// the weight of the outcomes below one, out of `whole`. The site accepts the bias of rand() % whole, so that
// is allowed.
bool is_uneven(vector<long long> picks, double whole, auto weight_below) {
    sort(picks.begin(), picks.end());
    const double trials = picks.size(), bias = whole / 0x1p31;
    const auto is_off = [&](double hits, double weight) {
        const double chance = weight / whole, slack = bias * min(chance, 1 - chance);
        const double nearest = clamp(hits / trials, chance - slack, chance + slack);
        return is_unfair(hits / 2, trials / 2, nearest);  // halved, since there are many such tests
    };
    for (auto from = picks.begin(), to = from; from != picks.end(); from = to) {
        to = upper_bound(from, picks.end(), *from);
        const double below = weight_below(*from), through = weight_below(*from + 1);
        if (is_off(to - from, through - below) || is_off(from - picks.begin(), below) ||
            is_off(to - picks.begin(), through))
            return true;
    }
    return false;
}

// For equally likely outcomes, numbered from 0.
inline bool is_uneven(const vector<long long>& picks, double outcomes) {
    return is_uneven(picks, outcomes, [](long long outcome) { return outcome; });
}
