from scorekeeper.coach.showdown import ShowdownCoach

COACH = ShowdownCoach
