// call: sumNumbers(TreeNode root)
// examples: 3558 fe44
// settles: 6653

long long sum_below(TreeNode* node, long long above) {
    if (!node) return 0;
    above = min(above * 10 + node->val, 1LL << 40);
    return node->left || node->right ? sum_below(node->left, above) + sum_below(node->right, above) : above;
}

bool valid(TreeNode* root) {
    return sum_below(root, 0) <= INT_MAX;
}

// Leading zeros make the numbers smaller.
void generate(TreeNode*& root, mt19937_64& random, double) {
    for (deque<TreeNode*> next = {root}; !valid(root); next.pop_front()) {
        next[0]->val = 0;
        for (TreeNode* child : {next[0]->left, next[0]->right})
            if (child) next.push_back(child);
    }
}

void prove() {
    PROVE(valid(tree(vector<int>(30, 9))));
    PROVE(!valid(tree(vector<int>(500, 9))));
    PROVE(always(generate, valid, tree(vector<int>(500, 9))));
}
