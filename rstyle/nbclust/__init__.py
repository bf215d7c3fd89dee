"""NbClust (Charrad, Ghazzali, Boiteau and Niknafs 2014): thirty indices vote on the number of clusters."""
