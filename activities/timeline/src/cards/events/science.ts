export const science: string = `
-585 | An eclipse, said to be foretold by Thales, stops a battle | The Medes and the Lydians made peace. | Eclipse of Thales
* -212 | Archimedes is killed by a Roman soldier | He is said to have been studying a diagram at the time. | Archimedes
1037 | Ibn Sina, author of The Canon of Medicine, dies | Europe knew him as Avicenna, and taught from his book for centuries. | Avicenna
1048 | Omar Khayyam, poet and mathematician, is born | He solved cubic equations with geometry. | Omar Khayyam
1054 | Astronomers see the exploding star that makes the Crab Nebula | Chinese records say that it could be seen by day. | SN 1054
1514 | The anatomist Andreas Vesalius is born | He corrected ancient errors by dissecting bodies himself. | Andreas Vesalius
* 1543 | Copernicus publishes his Sun-centred universe | The book came out in the year of his death. | Nicolaus Copernicus
1572 | Tycho Brahe studies a new star | It was a supernova, and showed that the heavens can change. | SN 1572
1600 | William Gilbert argues that the Earth is a magnet | That explained why a compass points north. | De Magnete
1600 | Giordano Bruno is burned in Rome | He had taught that the stars are other suns. | Giordano Bruno
1604 | Kepler observes a supernova | None has been seen in our galaxy since. | Kepler's Supernova
* 1610 | Galileo finds four moons of Jupiter | They showed that not everything circles the Earth. | Galilean moons
1614 | John Napier publishes his logarithms | They turn multiplication into addition. | John Napier
1619 | Kepler publishes his third law of the planets | It ties the length of a planet's year to its distance from the Sun. | Kepler's laws of planetary motion
1628 | William Harvey shows that blood circulates | He saw that the heart is a pump. | William Harvey
1633 | The Inquisition forces Galileo to recant | He spent the rest of his life under house arrest. | Galileo Galilei
1655 | Christiaan Huygens discovers Titan | It is Saturn's largest moon. | Titan (moon)
1660 | The Royal Society is founded | Its motto means "take nobody's word for it". | Royal Society
1662 | Blaise Pascal dies | The unit of pressure is named after him. | Blaise Pascal
1665 | Robert Hooke describes cells in print | He saw them in a slice of cork, through a microscope. | Micrographia
1665 | Pierre de Fermat dies, leaving his last theorem | He wrote that the margin was too small for his proof. | Pierre de Fermat
1675 | The Royal Observatory is founded at Greenwich | The world's longitudes are counted from it. | Royal Observatory, Greenwich
1675 | Leibniz first writes the integral sign | It is a long S, for sum. | Gottfried Wilhelm Leibniz
1676 | Ole Rømer shows that light takes time to travel | He timed the eclipses of a moon of Jupiter. | Ole Rømer
1683 | Leeuwenhoek describes bacteria scraped from teeth | He was a cloth merchant who ground his own lenses. | Antonie van Leeuwenhoek
* 1687 | Newton publishes the Principia | It sets out his laws of motion and of gravity. | Philosophiæ Naturalis Principia Mathematica
1704 | Newton publishes his Opticks | It shows that white light is a mixture of colours. | Opticks
1707 | The mathematician Leonhard Euler is born | He went on working after he became blind. | Leonhard Euler
* 1727 | Isaac Newton dies | He had also been Master of the Royal Mint. | Isaac Newton
1744 | Anders Celsius dies | His own scale ran backwards, with boiling at zero. | Anders Celsius
1747 | James Lind tests citrus fruit against scurvy | It was one of the first controlled trials in medicine. | James Lind
* 1752 | Benjamin Franklin flies a kite in a thunderstorm | It showed that lightning is electricity. | Benjamin Franklin
1753 | Linnaeus gives plants their two-part Latin names | Biologists still name species in his way. | Carl Linnaeus
1758 | Halley's Comet returns, as he had predicted | Halley had not lived to see it. | Halley's Comet
1766 | Henry Cavendish describes hydrogen | He called it inflammable air. | Henry Cavendish
1774 | Joseph Priestley isolates oxygen | Lavoisier later gave the gas its name. | Joseph Priestley
1777 | The mathematician Carl Friedrich Gauss is born | The bell curve is named after him. | Carl Friedrich Gauss
1781 | William Herschel discovers Uranus | He was a musician, and found it from his garden in Bath. | Uranus
1785 | William Withering reports on foxglove as a medicine | The heart drug digitalis comes from the plant. | William Withering
1794 | The chemist Lavoisier is guillotined | He had explained burning, and had also collected taxes. | Antoine Lavoisier
* 1796 | Edward Jenner tries his smallpox vaccine | He used cowpox, and "vaccine" comes from the Latin for cow. | Edward Jenner
1801 | Ceres, the first asteroid, is discovered | It is now counted as a dwarf planet. | Ceres (dwarf planet)
1803 | John Dalton first lists the weights of atoms | He also studied his own colour blindness. | John Dalton
1822 | Champollion deciphers Egyptian hieroglyphs | He began with the names of kings. | Jean-François Champollion
1827 | Georg Ohm publishes his law of electric current | The unit of resistance is named after him. | Ohm's law
1831 | Faraday makes electricity with a moving magnet | Nearly every power station works on this principle. | Michael Faraday
1832 | The young mathematician Galois dies after a duel | He was twenty, and had founded group theory. | Évariste Galois
* 1835 | Darwin reaches the Galápagos Islands | Their tortoises and birds differed from island to island. | Charles Darwin
1843 | William Hamilton carves the rule of quaternions on a bridge | Computer graphics use them for rotations. | William Rowan Hamilton
1844 | The last great auks are killed | The flightless seabirds were nesting on an island off Iceland. | Great auk
1846 | William Morton shows off ether in an operation in Boston | The news of painless surgery crossed the world within months. | William T. G. Morton
1846 | Neptune is discovered | Mathematicians had worked out where to look. | Neptune
1847 | James Simpson first uses chloroform as an anaesthetic | He tried it on himself and his dinner guests. | James Young Simpson
1847 | The fossil hunter Mary Anning dies | She found sea reptiles in the cliffs of Lyme Regis. | Mary Anning
1849 | Elizabeth Blackwell is the first woman to earn an American medical degree | Many medical schools had turned her down. | Elizabeth Blackwell
1852 | Ada Lovelace dies | She wrote a program for a computer that was never built. | Ada Lovelace
* 1854 | Florence Nightingale goes to nurse the soldiers of the Crimean War | She later used statistics to reform hospitals. | Florence Nightingale
1858 | Darwin's and Wallace's papers on evolution are read together | Wallace had reached the same idea in the Malay Archipelago. | Alfred Russel Wallace
* 1859 | Darwin publishes On the Origin of Species | It explains evolution by natural selection. | On the Origin of Species
1859 | A great solar storm sets telegraphs sparking | Auroras were seen as far south as the Caribbean. | Carrington Event
1865 | Joseph Lister first operates with an antiseptic | He used carbolic acid. | Joseph Lister
1866 | Gregor Mendel publishes his laws of heredity | He was a friar, and worked with pea plants. | Gregor Mendel
1868 | Helium is found in the light of the Sun | It was only later found on Earth. | Helium
* 1869 | Mendeleev presents his periodic table | He left gaps for elements that were not yet known. | Dmitri Mendeleev
1879 | James Clerk Maxwell dies | His equations show that light is an electromagnetic wave. | James Clerk Maxwell
1882 | Robert Koch finds the cause of tuberculosis | He later found the cholera germ too. | Robert Koch
1884 | Greenwich is chosen for the prime meridian | Twenty-five nations met in Washington to decide. | International Meridian Conference
1885 | Pasteur saves a boy with his rabies vaccine | Joseph Meister had been bitten by a mad dog. | Louis Pasteur
* 1895 | Wilhelm Röntgen discovers X-rays | One of his first pictures shows the bones of his wife's hand. | Wilhelm Röntgen
1896 | Henri Becquerel discovers radioactivity | Uranium had fogged a photographic plate in a drawer. | Henri Becquerel
1897 | J. J. Thomson discovers the electron | It was the first particle known to be smaller than an atom. | J. J. Thomson
* 1898 | Marie and Pierre Curie discover radium | Her notebooks are still radioactive. | Radium
1899 | Bayer registers the name Aspirin | It is related to a remedy from willow bark. | Aspirin
1900 | Max Planck proposes that energy comes in quanta | It was the start of quantum physics. | Max Planck
1902 | The Antikythera mechanism is noticed among finds from a shipwreck | Its ancient gears predicted eclipses. | Antikythera mechanism
1903 | Marie Curie is the first woman to win a Nobel Prize | She later won a second, in another science. | Marie Curie
* 1905 | Einstein publishes special relativity | He was working in a patent office in Bern. | Special relativity
1908 | A blast from the sky flattens a forest at Tunguska | It left no crater. | Tunguska event
1911 | Rutherford proposes that the atom has a nucleus | A few particles fired at gold foil had bounced back. | Ernest Rutherford
1911 | Superconductivity is discovered | Mercury, cooled by liquid helium, lost all its resistance. | Heike Kamerlingh Onnes
1912 | Alfred Wegener proposes that the continents drift | Most geologists rejected the idea for fifty years. | Alfred Wegener
1913 | Niels Bohr proposes his model of the atom | Its electrons jump between fixed orbits. | Bohr model
1914 | Martha, the last passenger pigeon, dies | Its flocks had once darkened the American sky. | Passenger pigeon
1915 | Einstein presents general relativity | It explains gravity as the bending of space and time. | General relativity
1919 | An eclipse shows that the Sun bends starlight | The result made Einstein famous. | Arthur Eddington
1920 | The mathematician Ramanujan dies | He was largely self-taught, and only thirty-two. | Srinivasa Ramanujan
1922 | Einstein is chosen for the Nobel Prize in Physics | It was the prize held over from the year before, and not for relativity. | Albert Einstein
* 1922 | Insulin is first used to treat diabetes | The patient was a boy of fourteen, in Toronto. | Insulin
1925 | A Tennessee teacher is tried for teaching evolution | It became known as the Monkey Trial. | Scopes trial
1927 | Heisenberg states his uncertainty principle | A particle's position and momentum cannot both be known exactly. | Uncertainty principle
* 1928 | Alexander Fleming discovers penicillin | A stray mould had killed the bacteria in one of his dishes. | Alexander Fleming
1930 | Clyde Tombaugh discovers Pluto | An eleven-year-old girl in Oxford suggested the name. | Pluto
1932 | The positron, the first antimatter, is discovered | Paul Dirac's equation had predicted it. | Positron
1935 | The mathematician Emmy Noether dies | She linked the symmetries of nature to its conservation laws. | Emmy Noether
1936 | The last known Tasmanian tiger dies | It was a marsupial, kept in Hobart's zoo. | Thylacine
1936 | Ivan Pavlov dies | His dogs learned to drool at a signal. | Ivan Pavlov
1938 | Hahn and Strassmann split the uranium atom | Lise Meitner and Otto Frisch explained what they had done. | Otto Hahn
1940 | Teenagers find the cave paintings of Lascaux | The pictures of horses and bulls date from the Ice Age. | Lascaux
1942 | Fermi starts the first nuclear reactor | The reactor stood under the stands of a Chicago stadium. | Enrico Fermi | Fermi starts the first nuclear chain reaction
1943 | The inventor Nikola Tesla dies | He championed alternating current. | Nikola Tesla
* 1945 | The first atomic bomb is tested in New Mexico | Robert Oppenheimer led the laboratory that built it. | Trinity (nuclear test)
1948 | The World Health Organization is founded | It is based in Geneva. | World Health Organization
* 1953 | Watson and Crick describe the double helix of DNA | They relied on Rosalind Franklin's X-ray work. | Francis Crick
1953 | Piltdown Man is exposed as a hoax | The "fossil" joined a human skull to an ape's jaw. | Piltdown Man
1954 | Alan Turing dies | He founded computer science, and helped to break the Enigma cipher. | Alan Turing
1954 | The first lasting kidney transplant is done | The donor was the patient's identical twin. | Joseph Murray | The first successful kidney transplant is done
1954 | CERN is founded | Its laboratory lies on the border of Switzerland and France. | CERN
* 1955 | Jonas Salk's polio vaccine is declared safe | He did not patent it. | Polio vaccine
* 1955 | Albert Einstein dies | He had spent his last years at Princeton. | Albert Einstein
1958 | Rosalind Franklin dies | Her X-ray pictures showed the shape of DNA. | Rosalind Franklin
1960 | Jane Goodall begins to study the chimpanzees of Gombe | She saw them make and use tools. | Jane Goodall
1960 | The contraceptive pill is approved in the United States | Within a few years millions of women were taking it. | Combined oral contraceptive pill
1962 | Rachel Carson publishes Silent Spring | Its warning about pesticides began the green movement. | Silent Spring
1964 | The US Surgeon General reports that smoking causes cancer | Warnings soon appeared on packets. | Surgeon General of the United States
1964 | Penzias and Wilson hear the echo of the Big Bang | At first they blamed pigeons in their antenna. | Cosmic microwave background
1967 | A human heart is transplanted for the first time | Christiaan Barnard did the operation in Cape Town. | Christiaan Barnard
1967 | Jocelyn Bell discovers the first pulsar | The signal was jokingly named after little green men. | Jocelyn Bell Burnell
* 1974 | The skeleton called Lucy is found in Ethiopia | She is named after a Beatles song. | Lucy (Australopithecus)
1974 | A message for aliens is beamed from Arecibo | It will take about twenty-five thousand years to arrive. | Arecibo message
1977 | A radio telescope picks up the "Wow!" signal | It has never been heard again. | Wow! signal
1977 | The rings of Uranus are discovered | They made a star blink as the planet passed it. | Rings of Uranus
1978 | The first test-tube baby is born | Louise Brown was born in Oldham, in England. | Louise Brown
1980 | The World Health Organization declares smallpox wiped out | It is the only human disease to have been eradicated. | Smallpox
1981 | Doctors first report the disease that will be called AIDS | The report described five men in Los Angeles. | HIV/AIDS
1982 | A patient receives the first permanent artificial heart | Barney Clark lived with it for nearly four months. | Artificial heart
1990 | Sue, a nearly whole Tyrannosaurus, is found | The skeleton now stands in Chicago. | Sue (dinosaur)
1991 | Hikers find Ötzi the Iceman in the Alps | He had lain in the ice for more than five thousand years. | Ötzi
1995 | A planet is first found around a star like the Sun | Its year lasts about four days. | 51 Pegasi b
* 1996 | Dolly the sheep is cloned | She was named after Dolly Parton. | Dolly (sheep)
1997 | Comet Hale–Bopp shines at its brightest | It could be seen with the naked eye for a year and a half. | Comet Hale–Bopp
2003 | The Human Genome Project is declared complete | It read about three billion letters of DNA. | Human Genome Project
* 2006 | Pluto is demoted to a dwarf planet | Astronomers had begun to find others like it. | Pluto
2008 | The Large Hadron Collider is switched on | Its ring is twenty-seven kilometres round. | Large Hadron Collider
2012 | CERN announces the Higgs boson | It had been predicted almost fifty years before. | Higgs boson
2012 | Lonesome George, the last Pinta Island tortoise, dies | He was about a hundred years old. | Lonesome George
2013 | A meteor explodes over Chelyabinsk | Many drivers caught it on their dashboard cameras. | Chelyabinsk meteor
2015 | Gravitational waves are first detected | They came from two black holes that had merged. | First observation of gravitational waves
2018 | Stephen Hawking dies | He showed that black holes give off radiation. | Stephen Hawking
* 2019 | The first picture of a black hole is shown | Telescopes around the world worked as one to make it. | Event Horizon Telescope
`;
