class Solution:
    def below(self, level: List[TreeNode]) -> List[TreeNode]:
        return [child for node in level for child in (node.left, node.right) if child]

    def nearestLeaf(self, root: Optional[TreeNode]) -> int:
        level, depth = [root], 1
        while all(node.left or node.right for node in level):
            level, depth = self.below(level), depth + 1
        return depth
