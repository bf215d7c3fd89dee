grid(tree = alist(hclust(dist(z), "average"), hclust(dist(ratings)), hclust(dist(repeats), "single"), agnes(ratings), diana(ratings), hclust(dist(truth))),
     case({d <- as.dendrogram(tree); list(labels(d), order.dendrogram(d), nleaves(d), attr(d, "midpoint"), attr(d, "height"), attr(d, "members"))}),
     case(as.hclust(as.dendrogram(tree)), skip = c("method", "dist.method", "labels")),
     case({d <- stats::as.dendrogram(tree, hang = 0.2); list(get_branches_heights(d, FALSE, include_leaves = TRUE), get_branches_heights(d, decreasing = TRUE))}),
     case(heights_per_k.dendrogram(as.dendrogram(tree))),
     case(cutree(as.dendrogram(tree), k = 2:6, order_clusters_as_data = FALSE)),
     case(cophenetic(as.dendrogram(tree))),
     case({d <- as.dendrogram(tree); list(labels(rev(d)), labels(reorder(d, mass)), labels(reorder(d, mass, max)), labels(ladderize(d)), labels(ladderize(d, FALSE)))}),
     case({d <- as.dendrogram(tree); labels(rotate(d, sample(nleaves(d))))}),
     case({u <- cut(as.dendrogram(tree), 1.5)$upper; list(labels(u), get_branches_heights(u, FALSE, include_leaves = TRUE))}),
     case({d <- as.dendrogram(tree); list(get_branches_heights(hang.dendrogram(d), FALSE, FALSE, TRUE), get_branches_heights(rank_branches(d), FALSE))}),
     case({d <- as.dendrogram(tree); list(get_leaves_branches_col(color_branches(d, k = 7)), get_leaves_branches_col(color_branches(d, h = 1.5, col = 2:4)), labels_colors(color_labels(d, 5)))}),
     printed(as.dendrogram(tree)))
grid(x = alist(z, ratings),
     case(cutree(as.dendrogram(hclust(dist(x))), h = 2.5)),
     case(cutree(hclust(dist(x)), 4, order_clusters_as_data = FALSE)),
     case({d <- prune(as.dendrogram(hclust(dist(x))), c("r1", "r7", "r8", "r20")); list(labels(d), order.dendrogram(d), get_branches_heights(d, FALSE), cutree(d, 3))}),
     case(labels(rotate(as.dendrogram(hclust(dist(x))), labels(as.dendrogram(agnes(x)))))),
     case(rotate(hclust(dist(x)), sample(nleaves(hclust(dist(x)))))$order))
grid(how = alist(set(d, "branches_col", c("red", "blue", "gold")), set(d, "by_labels_branches_col", c("r1", "r2"), TF_values = c("red", "blue")),
                 set(d, "by_labels_branches_col", c("r1", "r2"), TF_values = c(3, 4), type = "any"), set(d, "branches_k_col", k = 3),
                 color_branches(d, clusters = truth), color_branches(d, clusters = mass, col = 5:8), color_branches(d)),
     case({d <- as.dendrogram(hclust(dist(z))); get_leaves_branches_col(how)}))
grid(how = alist(set(d, "labels_col", 1:3), set(d, "labels_col", truth, order_value = TRUE), set(d, "labels_colors"), d,
                 color_labels(color_labels(d, col = "red"), labels = c("r3", "r1"), col = c("blue", "green")), color_labels(d, h = 3)),
     case({d <- as.dendrogram(hclust(dist(z))); labels_colors(how)}))

grid(x = alist(z, ratings, repeats), other = c("single", "ward.D2"),
     case({a <- as.dendrogram(hclust(dist(x))); b <- as.dendrogram(hclust(dist(x), other))
           list(entanglement(a, b), entanglement(a, b, 0), entanglement(dendlist(a, a, b), which = 2:3, L = 3), entanglement(a, b, leaves_matching_method = "order"),
                cor_cophenetic(a, b), cor_cophenetic(a, dist(x), "spearman"), cor_bakers_gamma(a, b), cor_cophenetic(hclust(dist(x)), hclust(dist(x), other)))}),
     case({l <- dendlist(one = hclust(dist(x)), two = hclust(dist(x), other), three = as.dendrogram(diana(x)))
           list(cor.dendlist(l), cor.dendlist(l, "baker"), cor.dendlist(l, "common"), cor.dendlist(l, method_coef = "spearman"))}))
grid(x = alist(z, ratings), how = alist(untangle(l), untangle(l, "ladderize"), untangle(l, "random", R = 5), untangle(l, "step1side"),
                                        untangle(l, "step1side", direction = "backward", L = 2), untangle(l, "step2side")),
     case({l <- dendlist(hclust(dist(x)), hclust(dist(x), "single")); u <- how; list(entanglement(u), entanglement(dendlist(u, l), which = c(1, 3)))}))
case(entanglement(untangle(as.dendrogram(hclust(dist(wide))), as.dendrogram(hclust(dist(wide), "single")), "stepBothSides")))
case(cor.dendlist(dendlist(hclust(dist(z)), hclust(dist(z), "single")), "FM_index", k = 4),
     right = {f <- c(FM_index(cutree(hclust(dist(z)), 4), cutree(hclust(dist(z), "single"), 4))); matrix(c(1, f, f, 1), 2)})
printed(dendlist(a = hclust(dist(z)), b = hclust(dist(wide))))
printed(cut(as.dendrogram(hclust(dist(z))), 3))
refused(entanglement(as.dendrogram(hclust(dist(z))), as.dendrogram(hclust(dist(wide)))), "only one has 'r")
refused(set(as.dendrogram(hclust(dist(z))), "colour", 1), "what must be one of")

figure(fviz_dend(hclust(dist(z)), k = 4, palette = "jco"))
figure(fviz_dend(hcut(ratings, 3), show_labels = FALSE, main = "Three"))
figure(fviz_dend(diana(z), h = 3, k_colors = c("red", "blue"), ylab = "Diameter"))
figure(fviz_dend(hkmeans(z, 3)))
figure(fviz_dend(HCPC(PCA(blobs, graph = FALSE), -1, graph = FALSE)))
grid(how = alist(prune(h, c("r1", "r7")), rotate(h, sample(nleaves(h)))), case({h <- hclust(dist(z), "average"); how}))
case(cor_cophenetic(hclust(dist(ratings)), hclust(dist(ratings), "single"), method = "spearman"))
case({d <- as.dendrogram(hclust(dist(z))); l <- set(dendlist(d, d), "labels_col", 1:3, which = 2); labels_colors(l[[2]])})
case(get_leaves_branches_col(set(as.dendrogram(hclust(dist(z))), "by_lists_branches_col", list("r1", "r2"), TF_value = "blue")))
