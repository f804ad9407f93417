"""Common given names, without accents.

They are only evidence of which part of a list holds the given names when no header says. No name is ever
refused for being absent.
"""

_NAMES = """
aaliyah aaron abdul abigail ada adam adele adrian adriana ahmad ahmed aiden aisha alba alejandra alejandro
alessandro alex alexander alexandra alexandre alfie ali alice alicia alina alvaro amelia amelie amina amir
amira amy ana anais andrea andreas andres andrew angel anna anne anouk anthony antoine anton antonia antonio
archie aria arjun arthur asher aurora ava axel ayse baptiste bas bella ben benjamin bram bruno caleb camila
camille carla carlos carmen caroline catherine charles charlie charlotte chiara chloe chris christian
christopher claire clara claudia clement connor cristina daan daisy daniel daniela david diego dylan eduardo
edward elena eli elias elif elijah elin elisa elise elizabeth ella ellie emil emilia emilie emily emir emma
enzo eric erik esther ethan eva evelyn evi evie ezra fabian fatima fatma felix femke fenna fernando finn
fiona fleur florence florian francesco francisco francois freddie freya frida gabriel gabriela george gijs
giulia grace greta guillaume hamza hanna hannah hans harper harry hassan hazel heidi helena henri henry hugo
ian ibrahim ida imran ines irene iris isaac isabel isabella isabelle isla ivan ivy jack jacob jade jakob
james jan jana jane jasmine javier jayden jean jeanne jennifer jens jesse jessica jesus joao johanna
johannes john jonas jonathan joost jorg jorge jose joseph joshua juan jules julia julian julie julien
juliette jurgen kai karim karl kate katharina katie kevin klara lara lars laura layla lea leah lena leni leo
leon leonardo leonie levi liam lieke lilly lily lina linda lisa liv logan lola lotte louis louise luca lucas
lucia lucie lucy luis luisa lukas luke luna luuk madison mael maja manon manuel marc marco marcos maria
mariam marie mario mark marta martina mary maryam mason mateo mathilde mathis matilda mats matteo matthew
matthias max maxime maximilian maya mees mehmet mia michael miguel mila milan mohamed mohammed moritz
muhammad mustafa nadia natalia nathan nele nicolas nicole niklas nina noa noah noor nora olga oliver olivia
omar oscar oskar owen pablo patrick paul paula pauline pedro peter philipp phoebe pierre pieter poppy priya
rachel rafael raphael rebecca robert roos rosa rose rosie ruben ruby ryan saar sam samuel sanne santiago
sara sarah scarlett sebastian sem sergio simon sofia sofie sophia sophie stefan sven tess theo theodore
thijs thomas tim timo tobias tom valentina valeria vera victor victoria violet william willow ximena yara
yasmin youssef yusuf zara zeynep zoe zoey
"""
GIVEN_NAMES = frozenset(_NAMES.split())
