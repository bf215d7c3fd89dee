from .boot import clusterboot as clusterboot
from .choosing import calinhara as calinhara, dudahart2 as dudahart2, kmeansruns as kmeansruns, pamk as pamk
from .density import dbscan as dbscan
from .interfaces import (
    claraCBI as claraCBI,
    dbscanCBI as dbscanCBI,
    disthclustCBI as disthclustCBI,
    hclustCBI as hclustCBI,
    hclusttreeCBI as hclusttreeCBI,
    kmeansCBI as kmeansCBI,
    pamkCBI as pamkCBI,
)
from .projection import discrproj as discrproj
from .stability import nselectboot as nselectboot, prediction_strength as prediction_strength
from .statistics import cluster_stats as cluster_stats
