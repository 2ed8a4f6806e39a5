// call: isSameTree(TreeNode p, TreeNode q)
// examples: 29cc 736f 1748

// A copy, perhaps with one node changed or its children exchanged.
void generate(TreeNode*& p, TreeNode*& q, mt19937_64& random, double) {
    q = copy_of(p);
    if (!q || one_in(random, 2)) return;
    TreeNode* node = pick(random, nodes_in_order(q));
    one_in(random, 2) ? swap(node->left, node->right) : void(node->val /= 2);
}

void prove() {
    PROVE(sometimes(
        generate, [](TreeNode* p, TreeNode* q) { return values_in_order(p) == values_in_order(q); },
        tree({6, 4}), tree({})));
}
