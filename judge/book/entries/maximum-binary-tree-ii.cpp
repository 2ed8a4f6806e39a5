// call: insertIntoMaxTree(TreeNode root, int val)
// examples: ab79 cf53 f4fe
// settles: 2465

bool valid(TreeNode* root, int val) {
    for (TreeNode* node : nodes_in_order(root))
        for (TreeNode* child : {node->left, node->right})
            if (child && child->val > node->val) return false;
    return !has(values_in_order(root), val);
}

// Hands falling values to nodes whose parents have theirs.
void generate(TreeNode*& root, int& val, mt19937_64& random, double) {
    if (nodes_in_order(root).size() == 100) root = root->left ? root->left : root->right;
    vector<int> labels = shuffled(random, from_to(1, 100));
    val = labels.back();
    labels.resize(nodes_in_order(root).size());
    labels = sorted(labels);
    for (vector<TreeNode*> ready = {root}; !ready.empty(); labels.pop_back()) {
        swap(pick(random, ready), ready.back());
        TreeNode* node = ready.back();
        ready.pop_back();
        node->val = labels.back();
        for (TreeNode* child : {node->left, node->right})
            if (child) ready.push_back(child);
    }
}

void prove() {
    PROVE(valid(tree({9, 3, 7}), 8));
    PROVE(!valid(tree({9, 3, 7}), 7));
    PROVE(!valid(tree({7, 9}), 8));
    PROVE(always(generate, valid, tree({9, 3, 7}), 8));
}
