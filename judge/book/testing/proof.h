// What the entries' proofs may use. Only the test compiles it.

string failures;

#define PROVE(...) \
    (failures += (__VA_ARGS__) ? "" : __FILE__ ":" + to_string(__LINE__) + ": " #__VA_ARGS__ "\n")

// The site gives this class only to a problem that takes it.
struct Employee {
    int id, importance;
    vector<int> subordinates;
};

constexpr int nil = INT_MIN + 7;

// From level order.
TreeNode* tree(const vector<int>& values) {
    TreeNode* root = nullptr;
    deque<TreeNode**> places = {&root};
    for (int value : values) {
        if (value != nil) {
            TreeNode* node = *places.front() = new TreeNode(value);
            places.insert(places.end(), {&node->left, &node->right});
        }
        places.pop_front();
    }
    return root;
}

ListNode* list_of(const vector<int>& values) {
    ListNode* head = nullptr;
    for (size_t i = values.size(); i-- > 0;) head = new ListNode(values[i], head);
    return head;
}

constexpr int tries = 24;

// Few are large, since the proofs are not optimised.
int times_kept(auto generate, auto holds, auto... drawn) {
    int kept = 0;
    for (int seed = 0; seed < tries; ++seed) {
        mt19937_64 random(seed);
        [&](auto... made) {
            generate(made..., random, seed == 0 ? 1.0 : seed % 12 * 0.05);
            kept += holds(made...) ? 1 : 0;
        }(drawn...);
    }
    return kept;
}

bool always(auto generate, auto holds, auto... drawn) {
    return times_kept(generate, holds, drawn...) == tries;
}

bool sometimes(auto generate, auto holds, auto... drawn) {
    return times_kept(generate, holds, drawn...) > 0;
}
