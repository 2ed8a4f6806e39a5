// call: addOneRow(TreeNode root, int val, int depth)
// examples: 70b0 5624
// settles: 564d dedc

int height_of(TreeNode* node) {
    return node ? 1 + max(height_of(node->left), height_of(node->right)) : 0;
}

bool valid(TreeNode* root, int, int depth) {
    return depth >= 1 && depth <= height_of(root) + 1;
}

void generate(TreeNode*& root, int&, int& depth, mt19937_64& random, double) {
    depth = between(random, 1, height_of(root) + 1);
}

void prove() {
    PROVE(valid(tree({7, 8}), 0, 3));
    PROVE(!valid(tree({7, 8}), 0, 4));
    PROVE(always(generate, valid, tree({7, 8}), 0, 3));
}
