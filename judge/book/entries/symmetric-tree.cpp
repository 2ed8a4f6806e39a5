// call: isSymmetric(TreeNode root)
// examples: f835 cc25

// A mirror image, perhaps with one node changed or its children exchanged.
void generate(TreeNode*& root, mt19937_64& random, double) {
    const auto size = [](TreeNode* node) { return nodes_in_order(node).size(); };
    TreeNode* half = copy_of(root);
    while (size(half) > 499) half = size(half->left) > size(half->right) ? half->left : half->right;
    root = new TreeNode(root->val, half, copy_of(half));
    for (TreeNode* node : nodes_in_order(root->right)) swap(node->left, node->right);
    if (one_in(random, 2)) return;
    TreeNode* node = pick(random, nodes_in_order(half));
    one_in(random, 2) ? swap(node->left, node->right) : void(node->val /= 2);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](TreeNode* root) {
            return values_in_order(root) == vector<int>{4, 6, 6, 6, 4};
        },
        tree({6, 4})));
}
