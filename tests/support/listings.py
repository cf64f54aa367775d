"""One made-up cruiser, as it might be posted in each style. It has mass 60 and costs 202."""

PANEL = """OSPREY class LIGHT CRUISER
TECHNICAL SPECIFICATIONS:
Classification: Light Cruiser
Displacement: 6000 Tonnes [MASS factor 60]
Hull type: Average [Hull Integrity 18]
Crew: 10 officers, 50 ratings [Crew Factor 3]
Armament: 2 x Class 1, 2 x Class 2 batteries, 1 Salvo Missile Launcher with magazine capacity 4 MASS
Defences: 2 Point Defence Systems, Level 1 Screens, Grade 4 Armour
Sensor suite: Standard sensors, 2 Fire-control systems
Drive systems: Main Drive rating 4, FTL (Jump) Drive
TMF: 60  NPV: 202
"""
REGISTRY = """Osprey class Light Cruiser
Anonymous
Tech: Human (FB)
Govt: Free Worlds
Mass: 60
Cost: 202
Clas: Light Cruiser (CL)
Strm: None
FTL:  Std.
MD:   4
Armr: 4
Hull: 18 (Military)
Damg: 5/5/4/4
Crew: 3
Sens: Std.
Systems
  1 x Screen
  2 x FCS
  2 x PDS
  2 x Class-1 beam (All)
  2 x Class-2 beam (FP,F,FS)
  1 x Salvo Missile Launcher (FP,F,FS)
  1 x Salvo Missile Magazine (2 Std. Salvos, 0 ER Salvos)
Notes:
"""
TABLE = """Osprey Class Light Cruiser
Item\tMass\tCost
Basic hull\t-\t60
Average hull\t18\t36
Armour\t4\t8
Thrust 4\t12\t24
FTL\t6\t12
Level 1 screen\t3\t9
Fire control\t2\t8
PDS x2\t2\t6
2 Class 1\t2\t6
2 Class 2\t4\t12
SML\t3\t9
Magazine\t4\t12
=========================
Total\t60\t202
"""
TERSE = """"Osprey"
Mass 60, 202 pts, thrust 4, hull 18, armor 4
2 FC, 2 PDS, screen 1
2 B1, 2 B2 FP,F,FS & SML, 4 mass magazine
"""
STYLES = {"panel": PANEL, "registry": REGISTRY, "table": TABLE, "terse": TERSE}
SYSTEMS = ["2x beam-1", "2x beam-2 FP F FS", "2x firecon", "2x pds", "magazine-4", "screen-1", "sml FP F FS"]
SHEET = f"""class,mass,hull,armour,thrust,ftl,systems,npv
Osprey,60,18,4,4,true,{"; ".join(SYSTEMS)},202
"""
