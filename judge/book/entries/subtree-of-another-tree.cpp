// call: isSubtree(TreeNode root, TreeNode subRoot)
// examples: 2ad1 d3ba
// settles: 40e7 c5d8
// assume: -10^4 <= Node.val <= 10^4

// A copy of a subtree, which may have lost a branch or changed a value.
void generate(TreeNode*& root, TreeNode*& subRoot, mt19937_64& random, double) {
    TreeNode* part = pick(random, nodes_in_order(root));
    if (nodes_in_order(part).size() > 1000) return;
    subRoot = copy_of(part);
    TreeNode* node = pick(random, nodes_in_order(subRoot));
    if (one_in(random, 3)) (one_in(random, 2) ? node->left : node->right) = nullptr;
    if (one_in(random, 4)) node->val /= 10;
}

void prove() {
    PROVE(sometimes(
        generate,
        [](TreeNode* root, TreeNode* subRoot) { return values_in_order(subRoot) == values_in_order(root); },
        tree({7, 8, 9}), tree({1})));
}
